import { createRoute } from "@hono/zod-openapi";
import { alarmsOf } from "../../operations/reviews/alarms.ts";
import { answerReview, correctReview } from "../../operations/reviews/answers.ts";
import { auditRun } from "../../operations/reviews/export.ts";
import { findReview, listReviews } from "../../operations/reviews/reviews.ts";
import {
  AlarmsSchema,
  AnswerSchema,
  CorrectionSchema,
  PageQuerySchema,
  ReviewPageSchema,
  ReviewSchema,
  RevisionQuerySchema,
  RunQuerySchema,
  TakenSchema,
  TakeSchema,
} from "../../operations/reviews/schemas.ts";
import { takeReview } from "../../operations/reviews/take.ts";
import { restartWatch } from "../../operations/reviews/watch.ts";
import { jsonBody } from "../body.ts";
import { IdSchema, json, RESPONDS_WITH_RUN, responds, streamRun } from "../contract.ts";
import type { AddPanelRoute } from "../panel-route.ts";

const list = createRoute({
  method: "get",
  path: "/v1/reviews",
  operationId: "listReviews",
  summary: "What waits for a person, oldest first, or what has been answered, latest first",
  request: { query: PageQuerySchema },
  responses: responds("A page.", ReviewPageSchema),
});

const getRun = createRoute({
  method: "get",
  path: "/v1/reviews/run",
  operationId: "getAuditRun",
  summary: "The audited rows up to the last that was answered, for `eval` and `calibrate`",
  request: { query: RunQuerySchema },
  responses: RESPONDS_WITH_RUN,
});

const get = createRoute({
  method: "get",
  path: "/v1/reviews/{id}",
  operationId: "getReview",
  summary: "One review and its outcome",
  request: { params: IdSchema },
  responses: responds("The review.", ReviewSchema),
});

const answer = createRoute({
  ...get,
  method: "post",
  operationId: "answerReview",
  summary: "Answer a review. The first answer wins, and later ones get 409",
  middleware: jsonBody(AnswerSchema),
  request: { params: IdSchema, body: json("The right answer.", AnswerSchema) },
});

const correct = createRoute({
  ...get,
  method: "put",
  operationId: "correctReview",
  summary: "Replace a review's answer. The earlier ones stay in its history",
  middleware: jsonBody(CorrectionSchema),
  request: { params: IdSchema, body: json("The right answer.", CorrectionSchema) },
});

const withdraw = createRoute({
  ...get,
  method: "delete",
  path: "/v1/reviews/{id}/answer",
  operationId: "withdrawAnswer",
  summary: "Take a review's answer back, so that it waits again",
  request: { params: IdSchema, query: RevisionQuerySchema },
});

const take = createRoute({
  method: "post",
  path: "/v1/reviews/take",
  operationId: "takeReview",
  summary: "A review that no other reviewer has open, held for 90 seconds",
  middleware: jsonBody(TakeSchema),
  request: { body: json("Who asks, and where they are in the queue.", TakeSchema) },
  responses: responds("The review, and its place in the queue.", TakenSchema),
});

const listAlarms = createRoute({
  method: "get",
  path: "/v1/alarms",
  operationId: "listAlarms",
  summary: "The alarms that have rung under the present profile",
  responses: responds("At most one of each kind, oldest first.", AlarmsSchema),
});

const clearAlarms = createRoute({
  ...listAlarms,
  method: "delete",
  operationId: "clearAlarms",
  summary: "Clear the alarms once their cause is fixed, and watch afresh from the next verdict",
});

export function addReviewRoutes(add: AddPanelRoute): void {
  add(listAlarms, async (c) => c.json({ alarms: await alarmsOf(c.var.panel) }, 200));
  add(clearAlarms, async (c) => {
    await restartWatch(c.var.panel);
    return c.json({ alarms: await alarmsOf(c.var.panel) }, 200);
  });
  add(list, async (c) => c.json(await listReviews(c.var.panel, c.req.valid("query")), 200));
  add(getRun, (c) => streamRun(auditRun(c.var.panel, c.req.valid("query"))));
  add(take, async (c) => c.json(await takeReview(c.var.panel, c.req.valid("json")), 200));
  add(get, async (c) => c.json(await findReview(c.var.panel, c.req.param("id")), 200));
  add(answer, async (c) =>
    c.json(await answerReview(c.var.panel, c.req.param("id"), c.req.valid("json").answer), 200),
  );
  add(correct, async (c) => {
    const { answer, ...seen } = c.req.valid("json");
    return c.json(await correctReview(c.var.panel, c.req.param("id"), answer, seen), 200);
  });
  add(withdraw, async (c) => {
    const seen = c.req.valid("query");
    return c.json(await correctReview(c.var.panel, c.req.param("id"), null, seen), 200);
  });
}
