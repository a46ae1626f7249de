import { existsSync } from "node:fs";
import { printable } from "@credalgraph/core/helpers";
import { counted, looksAround, rowsToLabel, whole } from "@credalgraph/eval/internal";
import { readRun } from "@credalgraph/runs";
import { LabelJoin } from "@credalgraph/runs/internal";
import { note, print } from "../../terminal/output.ts";
import type { LabelFlags } from "./command.ts";
import { itemOf } from "./item.ts";
import { Keyboard } from "./keyboard.ts";
import { LabelFile } from "./label-file.ts";
import { Piped } from "./piped.ts";
import { Session } from "./session.ts";

const SUGGESTED = { maxError: 0.1, confidence: 0.9 };

export async function run(
  path: string,
  { out, blank, encoding = "utf-8" }: LabelFlags,
): Promise<void> {
  const file = await LabelFile.open(out, encoding);
  const { unlabelled, labelled, hasProfile, warnings } = await rowsToLabel(
    () => joined(path, out, file),
    itemOf,
  );
  for (const warning of warnings) note(`Warning: ${warning}`);
  const session = new Session(unlabelled, labelled, file);
  if (!blank) {
    const replies = process.stdin.isTTY
      ? new Keyboard(process.stdin)
      : new Piped(process.stdin, encoding);
    await session.run(replies).finally(() => replies.close());
  }
  // Whoever leaves without a single reply may want the spreadsheet instead.
  if (blank || (session.isUntouched && file.isEmpty)) {
    const listed = unlabelled.slice(0, typeof blank === "number" ? blank : undefined);
    file.addBlanks(listed);
    await print(
      `${printable(out)} lists ${counted(listed.length, "question")} in random order. Fill in the column answer from the top, and save it.`,
    );
  }
  await print(progress(session, path, out, newProfileName(hasProfile)));
}

async function* joined(path: string, out: string, file: LabelFile) {
  const labels = new LabelJoin(out, file.records);
  for await (const each of readRun(path)) {
    const { row, name, records } = labels.join(each);
    file.place(name, records[0]);
    yield { ...row, name };
  }
  labels.finish();
}

/** Never that of a profile which may be in use, here or where the run was recorded. */
function newProfileName(isRecordedUnderOne: boolean): string {
  for (let number = isRecordedUnderOne ? 2 : 1; ; number++) {
    const name = number === 1 ? "profile.json" : `profile-${number}.json`;
    if (!existsSync(name)) return name;
  }
}

function progress(session: Session, path: string, out: string, profile: string): string {
  const { labelled, skipped, total } = session;
  const { reached, next } = looksAround(labelled + skipped, SUGGESTED);
  const beyond = next.labels > total ? ", which takes a longer run" : "";
  const lines = [
    `\n${whole(labelled)} of ${counted(total, "question")} labelled.`,
    skipped > 0 &&
      `${whole(skipped)} skipped, to be shown first next time. Until then the test counts each as wrong wherever the gate would accept it.`,
    "To certify, with an error rate of your choice:",
    `  credalgraph calibrate ${argument(path)} --labels ${argument(out)} --max-error ${SUGGESTED.maxError} --out ${profile}`,
    "With --labels, you may label more and repeat that until it passes.",
    `At that rate its ${reached ? "next" : "first"} test is at ${whole(next.labels)} labels${beyond}.`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** As a shell would take it. */
function argument(path: string): string {
  return printable(
    /^[\w./:\\-]+$/.test(path) ? path : `'${path.replaceAll("'", String.raw`'\''`)}'`,
  );
}
