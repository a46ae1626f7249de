import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { auditRun } from "../../operations/reviews/audit.ts";
import { answerReview, findReview, listReviews } from "../../operations/reviews/reviews.ts";
import {
  AnswerSchema,
  PageQuerySchema,
  ReviewPageSchema,
  ReviewSchema,
  RunQuerySchema,
} from "../../operations/reviews/schemas.ts";
import type { Service } from "../../operations/service.ts";
import { jsonBody } from "../body.ts";
import { IdSchema, json, RESPONDS_WITH_RUN, responds, streamRun } from "../contract.ts";

const list = createRoute({
  method: "get",
  path: "/v1/reviews",
  operationId: "listReviews",
  summary: "What waits for a person, oldest first",
  request: { query: PageQuerySchema },
  responses: responds("A page.", ReviewPageSchema),
});

const getRun = createRoute({
  method: "get",
  path: "/v1/reviews/run",
  operationId: "getAuditRun",
  summary: "The audited rows that have been answered, for `eval` and `calibrate`",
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

export function addReviewRoutes(app: OpenAPIHono, service: Service): void {
  app.openapi(list, async (c) => {
    const { after = 0, limit } = c.req.valid("query");
    return c.json(await listReviews(service, { after: Number(after), limit }), 200);
  });

  app.openapi(getRun, (c) => streamRun(auditRun(service, c.req.valid("query").panel)));

  app.openapi(get, async (c) => c.json(await findReview(service, c.req.param("id")), 200));

  app.openapi(answer, async (c) =>
    c.json(await answerReview(service, c.req.param("id"), c.req.valid("json").answer), 200),
  );
}
