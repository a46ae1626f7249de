import { completeReview } from "@credalgraph/agents/internal";
import { InputError, quote } from "@credalgraph/core/helpers";
import { cellText } from "@credalgraph/core/kinds";
import { sql } from "../../store/sql.ts";
import { rightLabel } from "../questions/input.ts";
import type { PanelService } from "../service.ts";
import { updateAlarm } from "./alarms.ts";
import { findInReview, reviewOf } from "./reviews.ts";
import type { Review } from "./schemas.ts";
import { searchWords } from "./search.ts";

interface Change {
  /** Null takes the answer back, so that the review waits again. */
  answer: string | Record<string, unknown> | null;
  /** It replaces no answer, even among several at once. */
  isFirst?: boolean;
  /** It replaces no answer that was given after this many. */
  revision?: number | undefined;
  reviewer?: string | undefined;
}

/** Starts over if another has written meanwhile. Unless `isFirst`, it is safe to repeat. */
export async function changeAnswer(
  service: PanelService,
  id: string,
  change: Change,
): Promise<Review> {
  const row = await findInReview(service, id);
  const { answer: given, isFirst, revision = row.revision, reviewer } = change;
  const answer =
    given === null
      ? null
      : (completeReview(row.verdict, given) ??
        rightLabel(cellText(given, "invalid-answer"), row.verdict));
  if (isFirst && row.answer !== null)
    throw new InputError("already-answered", `The first answer, ${quote(row.answer)}, stands.`);
  if (answer === row.answer) return reviewOf(service, row);
  if (revision !== row.revision && row.answer !== null) {
    const message = `It was answered ${quote(row.answer)} in the meantime, and that stands.`;
    throw new InputError("already-answered", message);
  }

  const history = [...row.history, { answer, at: new Date().toISOString(), reviewer }];
  const standing =
    answer === null
      ? sql`null, null, null, null`
      : sql`${JSON.stringify(answer)}, ${searchWords(row, answer)}, now(), nextval('credalgraph.answer_places')`;
  const written = await service.database.first`
    update credalgraph.questions set revision = revision + 1, history = ${JSON.stringify(history)},
      (answer, search_words, answered_at, answer_place) = (${standing})
    where id = ${id} and revision = ${row.revision} and status = ${row.verdict.status} returning id`;
  if (!written) return changeAnswer(service, id, change);
  if (row.audited) await updateAlarm(service);
  return reviewOf(service, { ...row, answer, history });
}
