// Figure 8: what the members state for the right answer's casings, beside what they should.
import { meanAndDeviation } from "../metrics/spread.ts";
import type { Cell, Finding, Stated } from "../result.ts";
import {
  casingsOf,
  idealProbability,
  lowerCaseLetters,
  matchesInAnyCase,
  WORD_LENGTH,
} from "../synthetic/case-noise.ts";
import type { Task } from "../synthetic/task.ts";

interface Answered {
  task: Task;
  statements: Stated[];
}

export function idealsOf({ task, statements }: Answered): Omit<Stated, "member">[] {
  return casingsOf(task.output)
    .filter((casing) => statements.some(({ candidate }) => candidate === casing))
    .map((candidate) => ({ candidate, probability: idealProbability(candidate, task.noise) }));
}

export function idealRows(
  members: readonly string[],
  noise: number,
  answered: readonly Answered[],
): Pick<Finding, "columns" | "rows"> {
  const counts = [...Array(WORD_LENGTH + 1).keys()];
  const right = answered.flatMap(({ task, statements }) =>
    statements.filter(({ candidate }) => matchesInAnyCase(candidate, task.output)),
  );
  const stated = (member: string, count: number) =>
    right
      .filter((each) => each.member === member && lowerCaseLetters(each.candidate) === count)
      .map(({ probability }) => probability);
  const ideal = (count: number) =>
    idealProbability("a".repeat(count).padEnd(WORD_LENGTH, "A"), noise);
  return {
    columns: counts.map((count) => `ℓ = ${count}`),
    rows: [
      { id: "ideal", name: "Ideal", cells: counts.map((count) => cellOf([ideal(count)])) },
      ...members.map((id) => {
        return { id, name: id, cells: counts.map((count) => cellOf(stated(id, count))) };
      }),
    ],
  };
}

function cellOf(values: readonly number[]): Cell {
  const spread = values.length > 0 ? meanAndDeviation(values) : { mean: null, deviation: null };
  return { ...spread, scored: values.length, tried: values.length };
}
