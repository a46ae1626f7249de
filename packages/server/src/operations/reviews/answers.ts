import { completeReview } from "@credalgraph/agents/internal";
import type { Verdict } from "@credalgraph/core";
import { InputError, quote } from "@credalgraph/core/helpers";
import { cellText } from "@credalgraph/core/kinds";
import { query } from "../../store/database.ts";
import type { Decided } from "../questions/decided.ts";
import { rightLabel } from "../questions/input.ts";
import type { PanelService } from "../service.ts";
import { updateAlarm } from "./alarms.ts";
import { findInReview, reviewOf } from "./reviews.ts";
import type { Review } from "./schemas.ts";
import { searchWords } from "./search.ts";

type Given = string | Record<string, unknown>;

/** The first answer wins, even among several at once. */
export function answerReview(service: PanelService, id: string, given: Given): Promise<Review> {
  return changeAnswer(service, id, undefined, (row) => {
    const answer = readReview(given, row.verdict);
    if (row.answer === null) return answer;
    throw new InputError("already-answered", `The first answer, ${quote(row.answer)}, stands.`);
  });
}

/**
 * Replaces the answer, or with null takes it back, so that the review waits again. It is safe to
 * repeat. With a `revision`, it replaces no answer that was given after that many.
 */
export function correctReview(
  service: PanelService,
  id: string,
  given: Given | null,
  { revision, reviewer }: { revision?: number | undefined; reviewer?: string | undefined },
): Promise<Review> {
  return changeAnswer(service, id, reviewer, (row) => {
    const answer = given === null ? null : readReview(given, row.verdict);
    const isUnseen = revision !== undefined && revision !== row.revision;
    if (!isUnseen || row.answer === null || row.answer === answer) return answer;
    const message = `It was answered ${quote(row.answer)} in the meantime, and that stands.`;
    throw new InputError("already-answered", message);
  });
}

/** Writes what `choose` makes of the review, and starts over if another has written meanwhile. */
async function changeAnswer(
  service: PanelService,
  id: string,
  reviewer: string | undefined,
  choose: (row: Decided) => string | null,
): Promise<Review> {
  while (true) {
    const row = await findInReview(service, id);
    const answer = choose(row);
    if (answer === row.answer) return reviewOf(service, row);
    const history = [...row.history, { answer, at: new Date().toISOString(), reviewer }];
    const stored =
      answer === null ? [null, null] : [JSON.stringify(answer), searchWords(row, answer)];
    const written = await query(
      service.database,
      `update credalgraph.questions set revision = $2 + 1, history = $4, answer = $5, search_words = $6,
         answered_at = case when $5::text is not null then now() end,
         answer_place = case when $5 is not null then nextval('credalgraph.answer_places') end
       where id = $1 and revision = $2 and status = $3 returning id`,
      ...[id, row.revision, row.verdict.status, JSON.stringify(history), ...stored],
    );
    if (written.length === 0) continue;
    if (row.audited) await updateAlarm(service);
    return reviewOf(service, { ...row, answer, history });
  }
}

function readReview(given: Given, verdict: Verdict): string {
  return completeReview(verdict, given) ?? rightLabel(cellText(given, "invalid-answer"), verdict);
}
