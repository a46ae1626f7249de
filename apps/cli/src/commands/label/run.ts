import { existsSync } from "node:fs";
import { printable } from "@credalgraph/core/helpers";
import { counted, whole } from "@credalgraph/eval/format";
import { inGroups, type Labelling, looksAround, rowsToLabel } from "@credalgraph/eval/internal";
import { readRun } from "@credalgraph/runs";
import { joinLabels } from "@credalgraph/runs/internal";
import { lines, print, warn } from "../../terminal/output.ts";
import type { LabelFlags } from "./command.ts";
import { type Item, itemOf } from "./item.ts";
import { openKeyboard } from "./keyboard.ts";
import { type LabelFile, openLabelFile } from "./label-file.ts";
import { pipedReplies } from "./piped.ts";
import { askInTurn } from "./session.ts";

const SUGGESTED = { maxError: 0.1, confidence: 0.9 };

export async function run(path: string, flags: LabelFlags): Promise<void> {
  const { out, blank, encoding = "utf-8" } = flags;
  const file = await openLabelFile(out, encoding);
  const labelling = await rowsToLabel(() => joined(path, out, file), itemOf, flags);
  const { unlabelled, labelled, warnings } = labelling;
  for (const warning of warnings) warn(warning);
  file.prepareFor(unlabelled);
  let answers: string[] | undefined;
  if (!blank) {
    const keyboard = process.stdin.isTTY ? openKeyboard(process.stdin) : undefined;
    const actionOn = keyboard?.actionOn ?? pipedReplies(process.stdin, encoding);
    answers = await askInTurn(unlabelled, labelled, file, actionOn).finally(() =>
      keyboard?.close(),
    );
  }
  // Whoever leaves without a single reply may want the spreadsheet instead.
  if (blank || (!answers && file.isEmpty())) {
    const listed = inGroups(unlabelled)
      .slice(0, typeof blank === "number" ? blank : undefined)
      .flat();
    file.setAnswer(listed, "");
    await print(
      `${printable(out)} lists ${counted(listed.length, "question")} in random order. Fill in the column answer from the top, and save it.`,
    );
  }
  await print(progress(answers ?? [], labelling, path, flags));
}

async function* joined(path: string, out: string, file: LabelFile) {
  const labels = joinLabels(out, file.records);
  for await (const each of readRun(path)) {
    const { row, name, records } = labels.join(each);
    yield { ...row, labelId: name, record: records[0] };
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

function progress(answers: string[], labelling: Labelling<Item>, path: string, flags: LabelFlags) {
  const { unlabelled, labelledGroups, gates, hasProfile } = labelling;
  const skipped = answers.filter((answer) => answer === "").length;
  const labelled = labelling.labelled + answers.length - skipped;
  const total = labelling.labelled + unlabelled.length;
  const hasGroups = labelledGroups !== undefined;
  const trials = hasGroups ? labelledGroups + inGroups(unlabelled).length : total;
  const done = trials - inGroups(unlabelled.slice(answers.length)).length;
  const { reached, next } = looksAround(done, SUGGESTED);
  const beyond = next.labels > trials ? ", which takes a longer run" : "";
  const panels = flags.panel ?? (gates.length > 1 ? gates.slice(0, 1) : []);
  const selection = [
    ...panels.map((name) => ` --panel ${argument(name)}`),
    flags.groupBy === undefined ? "" : ` --group-by ${argument(flags.groupBy)}`,
  ].join("");
  return lines([
    `\n${whole(labelled)} of ${counted(total, "question")} labelled${hasGroups ? `, which completes ${whole(done)} of ${counted(trials, "group")}` : ""}.`,
    skipped > 0 &&
      `${whole(skipped)} skipped, to be shown first next time. Until then the test counts each as wrong wherever the gate would accept it.`,
    "To certify, with an error rate of your choice:",
    `  credalgraph calibrate ${argument(path)}${selection} --labels ${argument(flags.out)} --max-error ${SUGGESTED.maxError} --out ${newProfileName(hasProfile)}`,
    "With --labels, you may label more and repeat that until it passes.",
    !flags.panel && gates.length > 1
      ? `Each gate is certified by itself: ${printable(gates.join(", "))}.`
      : `At that rate its ${reached ? "next" : "first"} test is at ${whole(next.labels)} ${hasGroups ? "groups" : "labels"}${beyond}.`,
  ]);
}

/** As a shell would take it. */
function argument(path: string): string {
  return printable(
    /^[\w./:\\-]+$/.test(path) ? path : `'${path.replaceAll("'", String.raw`'\''`)}'`,
  );
}
