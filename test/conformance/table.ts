import { expect, test } from "vitest";
import type { Row } from "./row.ts";

/** Each file in rows/ adds its rows. */
const ROWS = Object.values<Row[]>(
  import.meta.glob("./rows/*.ts", { eager: true, import: "default" }),
).flat();

/** Puts every row that it `takes` to a surface, which gives each verdict that it reached for the one question. */
export function conforms(
  surface: (panel, input) => Promise<object | object[]>,
  takes = (_panel, _input) => true,
): void {
  test.for(ROWS)("$name", async (row, { skip }) => {
    const panel = { candidates: ["yes", "no"], ...(await row.panel()) };
    const input = { question: "Is it so?", ...row.input };
    if (!takes(panel, input)) skip();
    const asking = surface(panel, input);
    if (row.refusal) return expect(asking).rejects.toThrow(row.refusal);

    const verdicts = [await asking].flat();
    expect(verdicts).not.toEqual([]);
    for (const verdict of verdicts) {
      expect(verdict).toMatchObject(row.verdict);
      const outcomes = verdict.members.map(
        (each) => each.error?.code ?? each.reason ?? each.status,
      );
      if (row.members) expect(outcomes).toEqual(row.members);
      if (verdict.fields) expect("value" in verdict).toBe(verdict.status === "accept");
    }
  });
}
