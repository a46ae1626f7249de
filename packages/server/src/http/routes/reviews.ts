import { changeAnswer } from "../../operations/reviews/answers.ts";
import { auditRun } from "../../operations/reviews/export.ts";
import { findInReview, listReviews, reviewOf } from "../../operations/reviews/reviews.ts";
import * as schemas from "../../operations/reviews/schemas.ts";
import { takeReview } from "../../operations/reviews/take.ts";
import { json, type Router } from "../router.ts";
import { RUN, streamRun } from "../stream-run.ts";

const REVIEW = json("The review.", schemas.ReviewSchema);

export function addReviewRoutes({ onPanel }: Router): void {
  onPanel("GET /v1/reviews", "listReviews", {
    summary: "What waits for a person, oldest first, or what has been answered, latest first",
    query: schemas.PageQuerySchema,
    returns: json("A page.", schemas.ReviewPageSchema),
    handle: (panel, { query }) => listReviews(panel, query),
  });
  onPanel("GET /v1/reviews/run", "getAuditRun", {
    summary: "The audited rows up to the last that was answered, for `eval` and `calibrate`",
    query: schemas.RunQuerySchema,
    returns: RUN,
    handle: (panel, { query }) => streamRun(auditRun(panel, query)),
  });
  onPanel("POST /v1/reviews/take", "takeReview", {
    summary: "A review that no other reviewer has open, held for 90 seconds",
    body: ["Who asks, and where they are in the queue.", schemas.TakeSchema],
    returns: json("The review, and its place in the queue.", schemas.TakenSchema),
    handle: (panel, { body }) => takeReview(panel, body),
  });
  onPanel("GET /v1/reviews/{id}", "getReview", {
    summary: "One review and its outcome",
    returns: REVIEW,
    handle: async (panel, { id }) => reviewOf(panel, await findInReview(panel, id)),
  });
  onPanel("POST /v1/reviews/{id}", "answerReview", {
    summary: "Answer a review. The first answer wins, and later ones get 409",
    body: ["The right answer.", schemas.AnswerSchema],
    returns: REVIEW,
    handle: (panel, { id, body }) => changeAnswer(panel, id, { ...body, isFirst: true }),
  });
  onPanel("PUT /v1/reviews/{id}", "correctReview", {
    summary: "Replace a review's answer. The earlier ones stay in its history",
    body: ["The right answer.", schemas.CorrectionSchema],
    returns: REVIEW,
    handle: (panel, { id, body }) => changeAnswer(panel, id, body),
  });
  onPanel("DELETE /v1/reviews/{id}/answer", "withdrawAnswer", {
    summary: "Take a review's answer back, so that it waits again",
    query: schemas.RevisionQuerySchema,
    returns: REVIEW,
    handle: (panel, { id, query }) => changeAnswer(panel, id, { ...query, answer: null }),
  });
}
