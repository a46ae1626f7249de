import type { CredalSet } from "@credalgraph/core";
import type { Finding, Row, Stated } from "../result.ts";
import { spreadOf } from "../results/tabulate.ts";
import {
  casingsOf,
  idealProbability,
  lowerCaseLetters,
  matchesInAnyCase,
  WORD_LENGTH,
} from "../synthetic/case-noise.ts";
import type { Level } from "../synthetic/task.ts";

const COUNTS = [...Array(WORD_LENGTH + 1).keys()];

/** Figure 8: what the members state for the right output's casings, beside what they should. */
export function statedAgainstIdeal(
  members: readonly { id: string }[],
  { noise, examples }: Level,
  answered: readonly { output: string; belief: CredalSet }[],
): Finding {
  const right = answered.flatMap(({ output, belief }) =>
    statementsOf(belief).filter(({ candidate }) => matchesInAnyCase(candidate, output)),
  );
  const statedBy = (id: string) => (count: number) =>
    right
      .filter(({ member, candidate }) => member === id && lowerCaseLetters(candidate) === count)
      .map(({ probability }) => probability);
  const ideal = (count: number) => [
    idealProbability("a".repeat(count).padEnd(WORD_LENGTH, "A"), noise),
  ];
  const charts = answered.map(({ output, belief }) => ({
    statements: statementsOf(belief),
    ideal: casingsOf(output)
      .filter((casing) => belief.candidates.includes(casing))
      .map((candidate) => ({ candidate, probability: idealProbability(candidate, noise) })),
  }));
  const shown = charts.find((chart) => chart.ideal.length > 0) ?? charts[0];
  return {
    title: "Stated against ideal probabilities (figure 8)",
    caption: `The probability given to a right answer with ℓ lower-case letters, at m = ${examples} and p = ${noise}.`,
    columns: COUNTS.map((count) => `ℓ = ${count}`),
    rows: [rowOf("ideal", "Ideal", ideal), ...members.map(({ id }) => rowOf(id, id, statedBy(id)))],
    chart: { kind: "credal", statements: [], ideal: [], ...shown },
  };
}

function rowOf(id: string, name: string, valuesAt: (count: number) => number[]): Row {
  const cells = COUNTS.map(valuesAt).map((values) => {
    return { ...spreadOf(values), scored: values.length, tried: values.length };
  });
  return { id, name, cells };
}

function statementsOf({ candidates, members }: CredalSet): Stated[] {
  return Object.entries(members).flatMap(([member, chances]) =>
    candidates.map((candidate, i) => ({ candidate, member, probability: chances[i]! })),
  );
}
