import { InputError, quote } from "@credalgraph/core/internal";
import { rightCandidate } from "@credalgraph/runs/internal";
import { query } from "../../store/database.ts";
import { notFound } from "../errors.ts";
import { type Decided, selectDecided } from "../questions/decided.ts";
import { inputOf, rightLabel } from "../questions/input.ts";
import type { Service } from "../service.ts";
import { auditOf } from "./audit.ts";
import type { Review, ReviewPage } from "./schemas.ts";

/** What waits for a person, oldest first. Answering items does not shift the later pages. */
export async function listReviews(
  service: Service,
  page: { after: number; limit: number },
): Promise<ReviewPage> {
  const session = service.database;
  const where = "answer is null";
  const rows = await selectDecided(session, { where, order: "review_place", ...page });
  const [counts] = await query<{ waiting: number; last: number }>(
    session,
    `select count(*)::int as waiting, max(review_place)::float8 as last
     from credalgraph.questions where review_place is not null and ${where}`,
  );
  const { waiting, last } = counts!;
  const end = rows.at(-1)?.place ?? last;
  const next = end < last ? String(end) : null;
  return { reviews: rows.map(reviewOf), next, waiting, audit: await auditOf(service) };
}

export async function findReview({ database: session }: Service, id: string): Promise<Review> {
  const selection = { where: "id = $3", values: [id], order: "review_place" } as const;
  const [row] = await selectDecided(session, selection);
  if (!row) throw notFound("review");
  return reviewOf(row);
}

/** The first answer wins, even among several at once. */
export async function answerReview(service: Service, id: string, given: string): Promise<Review> {
  const { verdict } = await findReview(service, id);

  const answer = rightLabel(given, verdict);
  const overruled = rightCandidate({ ...verdict, id }, answer) !== verdict.answer;
  const won = await query(
    service.database,
    `update credalgraph.questions set answer = $2, answered_at = now(), overruled = $3
     where id = $1 and answer is null returning id`,
    ...[id, JSON.stringify(answer), verdict.status === "accept" ? overruled : null],
  );
  const review = await findReview(service, id);
  if (won.length > 0) return review;
  throw new InputError("already-answered", `The first answer, ${quote(review.answer)}, stands.`);
}

function reviewOf(row: Decided): Review {
  const { id, answer, audited, jobId, request, verdict } = row;
  return {
    id,
    status: answer === null ? "waiting" : "answered",
    answer,
    audited,
    createdAt: row.createdAt.toISOString(),
    answeredAt: row.answeredAt?.toISOString() ?? null,
    job: jobId ? { id: jobId, questionId: request.id! } : null,
    ...inputOf(request),
    verdict,
  };
}
