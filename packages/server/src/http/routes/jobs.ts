import { createRoute } from "@hono/zod-openapi";
import { cancelJob, createJob, jobRun, pollJob, retryJob } from "../../operations/jobs/jobs.ts";
import { JobSchema, NewJobSchema } from "../../operations/jobs/schemas.ts";
import { jsonBody } from "../body.ts";
import { IdSchema, json, KeySchema, RESPONDS_WITH_RUN, responds, streamRun } from "../contract.ts";
import type { AddPanelRoute } from "../panel-route.ts";

const create = createRoute({
  method: "post",
  path: "/v1/jobs",
  operationId: "createJob",
  summary: "Queue many questions",
  middleware: jsonBody(NewJobSchema),
  request: { headers: KeySchema, body: json("The questions.", NewJobSchema) },
  responses: responds("The job is stored.", IdSchema),
});

const get = createRoute({
  method: "get",
  path: "/v1/jobs/{id}",
  operationId: "getJob",
  summary: "A job's progress",
  request: { params: IdSchema },
  responses: responds("The job.", JobSchema),
});

const cancel = createRoute({
  ...get,
  method: "delete",
  operationId: "cancelJob",
  summary: "Cancel a job, and keep the verdicts that it has",
});

const getRun = createRoute({
  ...get,
  path: "/v1/jobs/{id}/run",
  operationId: "getJobRun",
  summary: "The rows decided so far, in the order of the questions",
  responses: RESPONDS_WITH_RUN,
});

const retry = createRoute({
  ...get,
  method: "post",
  path: "/v1/jobs/{id}/retry",
  operationId: "retryJob",
  summary: "Ask a finished job's unavailable rows again, of the missing members only",
});

export function addJobRoutes(add: AddPanelRoute): void {
  add(create, async (c) => {
    const key = c.req.valid("header")["idempotency-key"];
    const id = await createJob(c.var.panel, await c.req.json(), key);
    return c.json({ id }, 200, { Location: `${c.req.path}/${id}` });
  });
  add(get, async (c) => c.json(await pollJob(c.var.panel, c.req.param("id")), 200));
  add(cancel, async (c) => c.json(await cancelJob(c.var.panel, c.req.param("id")), 200));
  add(getRun, (c) => streamRun(jobRun(c.var.panel, c.req.param("id"))));
  add(retry, async (c) => c.json(await retryJob(c.var.panel, c.req.param("id")), 200));
}
