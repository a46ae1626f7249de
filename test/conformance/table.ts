import { expect, test } from "vitest";
import type { Row } from "./row.ts";

/** Each file in rows/ adds its rows. */
const ROWS = Object.values<Row[]>(
  import.meta.glob("./rows/*.ts", { eager: true, import: "default" }),
).flat();

/** Puts every row to a surface, which gives each verdict that it reached for the one question. */
export function conforms(surface: (panel, input) => Promise<object | object[]>): void {
  test.for(ROWS)("$name", async (row) => {
    const panel = { candidates: ["yes", "no"], ...(await row.panel()) };
    const verdicts = [await surface(panel, { question: "Is it so?", ...row.input })].flat();
    expect(verdicts).not.toEqual([]);
    for (const verdict of verdicts) {
      expect(verdict).toMatchObject(row.verdict);
      const outcomes = verdict.members.map(
        (each) => each.error?.code ?? each.reason ?? each.status,
      );
      expect(outcomes).toEqual(row.members);
    }
  });
}
