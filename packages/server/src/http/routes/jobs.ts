import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { cancelJob, createJob, findJob, jobRun } from "../../operations/jobs/jobs.ts";
import { JobSchema, NewJobSchema } from "../../operations/jobs/schemas.ts";
import type { Service } from "../../operations/service.ts";
import { jsonBody } from "../body.ts";
import { IdSchema, json, KeySchema, RESPONDS_WITH_RUN, responds, streamRun } from "../contract.ts";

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

export function addJobRoutes(app: OpenAPIHono, service: Service): void {
  app.openapi(create, async (c) => {
    const id = await createJob(
      service,
      await c.req.json(),
      c.req.valid("header")["idempotency-key"],
    );
    return c.json({ id }, 200, { Location: `/v1/jobs/${id}` });
  });
  app.openapi(get, async (c) => c.json(await findJob(service, c.req.param("id")), 200));
  app.openapi(cancel, async (c) => c.json(await cancelJob(service, c.req.param("id")), 200));
  app.openapi(getRun, (c) => streamRun(jobRun(service, c.req.param("id"))));
}
