import { largest, smallest } from "@credalgraph/core/helpers";
import type { Filter } from "@credalgraph/core/kinds";
import { ratio } from "../format.ts";
import { countTrial, startCounts } from "../risks/tally.ts";
import { PickSeries } from "./pick-series.ts";
import { NO_PICK, type Pick as SystemPick } from "./picks.ts";
import type { Document } from "./scoreboard.ts";
import { type System, type SystemScore, scoreSystems } from "./systems.ts";

/** What one system keeps of a run's claims. */
export interface KeptScore extends Pick<SystemScore, "kind" | "name"> {
  /** The share of the claims that it keeps, apart from sentences that assert nothing. */
  share: number;
  /** The answers with a kept claim, and how many of those keep an unsupported one. */
  partly: { accepted: number; errors: number };
  /** The same for the answers that it finds supported whole. */
  whole: { accepted: number; errors: number };
}

/** For a kind that keeps some items and drops the rest. It counts as its certificate does. */
export function scoreKept(byItem: readonly System[], answers: readonly Document[], filter: Filter) {
  const byAnswer = byItem.map((system) => ({
    ...system,
    picks: new PickSeries(answers.map((each) => pickWhole(system, each, filter))),
  }));
  const kept = byItem.map((system) => countKept(system, answers, filter));
  const scores = scoreSystems(byAnswer);
  for (const [i, score] of scores.systems.entries()) {
    const { accepted, errors } = kept[i]!.partly;
    const coverage = accepted / answers.length;
    Object.assign(score, { answered: accepted, coverage, error: ratio(errors, accepted) });
  }
  return { ...scores, kept };
}

/** One failing item settles the whole, so the surest of those decides. Otherwise the least sure does. */
function pickWhole({ picks }: System, { items }: Document, { fails }: Filter): SystemPick {
  const all = items.map(({ place }) => picks.at(place));
  const failing = all.filter(({ leader }) => leader === fails);
  const isFailed = failing.length > 0;
  const confidence = isFailed
    ? largest(failing.map((pick) => pick.confidence))
    : smallest(all.map((pick) => pick.confidence));
  if (confidence < 0) return NO_PICK;
  return {
    wrong: Number(isFailed !== items.some(({ right }) => right === fails)),
    confidence,
    isAnswered: isFailed
      ? failing.some((pick) => pick.isAnswered)
      : all.every((pick) => pick.isAnswered),
  };
}

function countKept(
  { kind, name, picks }: System,
  answers: readonly Document[],
  filter: Filter,
): KeptScore {
  const { scope, fails, neutral } = filter;
  const counts = startCounts({ maxError: 1, confidence: 0, schemaId: scope });
  let [kept, claims] = [0, 0];
  for (const { items: all } of answers) {
    const items = all.flatMap(({ place, right: truth }) => {
      const { isAnswered, leader } = picks.at(place);
      return isAnswered && leader ? { answer: leader, truth } : [];
    });
    countTrial(counts, [{ whole: items.length === all.length, items }]);
    kept += items.filter(({ answer, truth }) => answer !== fails && truth !== neutral).length;
    claims += all.filter(({ right }) => right !== neutral).length;
  }
  const [partly, whole] = counts.map(({ accepted, wrong }) => ({ accepted, errors: wrong }));
  return { kind, name, share: kept / Math.max(1, claims), partly: partly!, whole: whole! };
}
