import type { Verdict } from "@credalgraph/core";
import { printable } from "@credalgraph/core/helpers";
import { explain, objectionTo } from "@credalgraph/core/internal";
import { isWithin, PRESENT } from "@credalgraph/core/kinds/record";
import { decimal, shorten } from "@credalgraph/eval/format";
import { pad, widest } from "../../terminal/table.ts";

const LONGEST_VALUE = 60;

/** A line for each field, and under an unsure one the reason. */
export function drawFields(record: Verdict): string[] {
  const { unsure = [], unchecked = {} } = record;
  // The fields of an item that is not accepted as present add nothing to its own line.
  const hidden = Object.entries(record.fields!).flatMap(([name, { candidates, answer }]) =>
    name.endsWith("]") && candidates[0] === PRESENT && answer !== PRESENT ? name : [],
  );
  const fields = Object.entries(record.fields!).filter(
    ([name]) => !hidden.some((item) => name !== item && isWithin(name, item)),
  );
  const names = fields.map(([name]) => printable(name));
  const values = fields.map(([, { answer }]) => shorten(answer ?? "?", LONGEST_VALUE));
  const [nameWidth, valueWidth] = [widest(names), widest(values)];
  const lines = fields.flatMap(([name, verdict], i) => {
    const isUnsure = unsure.includes(name);
    const lower = verdict.bounds.find(({ candidate }) => candidate === verdict.answer)?.lower ?? 0;
    const remark = isUnsure ? "unsure" : `lower ${decimal(lower, 2)}`;
    const line = `${pad(names[i]!, nameWidth)}  ${pad(values[i]!, valueWidth)}  ${remark}`;
    const hasReason = isUnsure && verdict.status !== "unavailable";
    return hasReason ? [line, `  ${objectionTo(record, name) ?? explain(verdict)}`] : [line];
  });
  const taken = Object.entries(unchecked).map(([name, member]) =>
    printable(
      `${name} is unchecked, and taken from ${member}. ${objectionTo(record, name) ?? ""}`,
    ).trim(),
  );
  return [...lines, ...taken];
}

/** A line for each claim, and under an unsure one the reason. */
export function drawClaims({ claims = [], status }: Verdict): string[] {
  return claims.flatMap(({ text, verdict }, i) => {
    const number = String(i + 1).padStart(String(claims.length).length);
    const answer = pad(verdict.answer ?? "unsure", "unsupported".length);
    const line = `${number}  ${answer}  ${shorten(text)}`;
    return verdict.answer || status === "unavailable" ? [line] : [line, `   ${explain(verdict)}`];
  });
}
