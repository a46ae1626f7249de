import { reportOnSamples, tally } from "@credalgraph/agents/offline";
import type { Report } from "@credalgraph/core";
import { checkLimit, invalidRun, LIMITS, quote, scalarText } from "@credalgraph/core/helpers";
import { noneOfTheseBeside, type Sample } from "@credalgraph/core/internal";
import { finalAnswer, sameAnswer } from "@credalgraph/core/text";
import type { RunRow } from "./run-row.ts";

const MOST_SAMPLES = 1000;

/** Adds the solvers of a compact row, with the reports that a live panel would have made of them. */
export function withSamples(row: RunRow, logged: Record<string, unknown>): RunRow {
  // As in a live panel, so that the order in which they are listed changes nothing.
  const ids = Object.keys(logged).sort();
  checkLimit(ids.length, LIMITS.members, "members");
  const runs = ids.map((id) => samplesOf(id, logged[id]));
  const isOpenEnded = row.candidates.length === 0;
  const closed = isOpenEnded ? null : withNoneOfThese(row);
  const { samples, ...frame } = tally(runs, closed, sameAnswer);
  const solvers = Object.keys(logged).map((id) => {
    const own = samples[ids.indexOf(id)]!;
    if (own.length === 0) return notRecorded(id);
    const usage = { calls: own.length, inputTokens: 0, outputTokens: 0, cost: null };
    return { ...reportOnSamples(id, frame, own), usage };
  });
  const members = [...(closed ?? row).members, ...solvers];
  return { ...row, ...frame, members, ...(isOpenEnded && { openEnded: true }) };
}

export function notRecorded(id: string): Report {
  const error = { code: "not-recorded", message: "The run holds no report from this member." };
  return { id, status: "failed", error };
}

function samplesOf(id: string, logged: unknown): Sample[] {
  if (logged === null) return [];
  const fault = (found: string) =>
    invalidRun(
      `The samples of ${quote(id)} ${found}. Give a list such as ["42", "41", null], with null for a run that gave no answer.`,
    );
  if (!Array.isArray(logged)) throw fault("are not a list");
  checkLimit(logged.length, MOST_SAMPLES, `samples of ${quote(id)}`);
  return logged.map((sample) => {
    const text = sample === null ? "" : scalarText(sample)?.trim();
    if (text === undefined) throw fault("hold something that is not text");
    return text ? (finalAnswer(text) ?? text) : null;
  });
}

/** Runs that gave no candidate count for it. Members that rated the list without it give it 0. */
function withNoneOfThese(row: RunRow): RunRow {
  if (row.noneOfThese) return row;
  const noneOfThese = noneOfTheseBeside(row.candidates);
  const members = row.members.map((report) =>
    report.status === "ok" && Array.isArray(report.probabilities)
      ? { ...report, probabilities: [...report.probabilities, 0] }
      : report,
  );
  return { ...row, candidates: [...row.candidates, noneOfThese], noneOfThese, members };
}
