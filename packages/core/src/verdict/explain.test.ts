import { expect, test } from "vitest";
import { aggregate } from "./aggregate.ts";
import { explain } from "./explain.ts";

test("what remains in play begins with the answer that some member favours", () => {
  const candidates = [..."ABCDEFGHIJ"];
  const giving = (id: string, b: number) => {
    const probabilities = candidates.map((name) => (name === "B" ? b : (1 - b) / 9));
    return { id, status: "ok" as const, probabilities };
  };
  const verdict = aggregate(
    { candidates, members: [giving("keen", 0.4), giving("cool", 0.05)] },
    { gate: { maxMmi: 0.5 } },
  );
  expect(verdict.leader).toBe("A");
  expect(explain(verdict)).toContain('"B", "A", "C" and 7 more remain in play');
});
