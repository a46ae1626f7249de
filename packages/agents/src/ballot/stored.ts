// Reads what a graph has checkpointed, whichever release wrote it.
import type { KindName } from "@credalgraph/core/kinds";
import type { Ballot } from "./ballot.ts";

/** Earlier ballots do not name their kind, but their other fields show it. */
export function readStoredBallot(ballot: Ballot): Ballot {
  ballot.kind ??= kindShownBy(ballot);
  return ballot;
}

function kindShownBy({ schema, rubric, swapped, verifying, proposers }: Ballot): KindName {
  if (schema) return "record";
  if (rubric) return "score";
  if (swapped) return "compare";
  if (verifying) return "verify";
  return proposers.length > 0 ? "openEnded" : "choice";
}

/** The groups of wordings that `mergeWith` found. Format 1 kept only the first of each. */
export function readStoredGroups(stored: { groups?: string[][]; answers?: string[] }): string[][] {
  return stored.groups ?? stored.answers!.map((answer) => [answer]);
}
