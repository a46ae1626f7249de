import { withQuestion } from "@credalgraph/core/kinds";
import { cancelJob, createJob, jobRun, pollJob, retryJob } from "../../operations/jobs/jobs.ts";
import { JobSchema, NewJobSchema } from "../../operations/jobs/schemas.ts";
import { SentSchema } from "../../operations/questions/input.ts";
import { createVerdict } from "../../operations/verdicts/ask.ts";
import { ServedVerdictSchema } from "../../operations/verdicts/schemas.ts";
import { json, type Router } from "../router.ts";
import { RUN, streamRun } from "../stream-run.ts";

const JOB = json("The job.", JobSchema);

export function addQuestionRoutes({ onPanel }: Router): void {
  onPanel("POST /v1/verdicts", "createVerdict", {
    summary: "Put a question to the panel",
    body: ["The panel's input.", SentSchema],
    complete: withQuestion,
    takesKey: true,
    returns: json("The verdict, whatever its status.", ServedVerdictSchema),
    handle: (panel, { body, key, c }) => createVerdict(panel, body, key, c.req.raw.signal),
  });
  onPanel("POST /v1/jobs", "createJob", {
    summary: "Queue many questions",
    body: ["The questions.", NewJobSchema],
    takesKey: true,
    returns: json("The job is stored.", JobSchema.pick({ id: true })),
    async handle(panel, { body, key, c }) {
      const id = await createJob(panel, body, key);
      c.header("Location", `${c.req.path}/${id}`);
      return { id };
    },
  });
  onPanel("GET /v1/jobs/{id}", "getJob", {
    summary: "A job's progress",
    returns: JOB,
    handle: (panel, { id }) => pollJob(panel, id),
  });
  onPanel("DELETE /v1/jobs/{id}", "cancelJob", {
    summary: "Cancel a job, and keep the verdicts that it has",
    returns: JOB,
    handle: (panel, { id }) => cancelJob(panel, id),
  });
  onPanel("GET /v1/jobs/{id}/run", "getJobRun", {
    summary: "The rows decided so far, in the order of the questions",
    returns: RUN,
    handle: (panel, { id }) => streamRun(jobRun(panel, id)),
  });
  onPanel("POST /v1/jobs/{id}/retry", "retryJob", {
    summary: "Ask a finished job's unavailable rows again, of the missing members only",
    returns: JOB,
    handle: (panel, { id }) => retryJob(panel, id),
  });
}
