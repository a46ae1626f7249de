import { z } from "zod";
import { MetadataSchema, SentSchema } from "../questions/input.ts";

const MOST_QUESTIONS = 50_000;

const label = z.union([z.string().min(1), z.int()], "give text, or a whole number").optional();

export const NewJobSchema = z.strictObject({
  questions: z
    .array(
      SentSchema.extend({
        id: label.describe("Unique in the job. The default is its place, from 1."),
        answer: label.describe("The right answer, for `eval` and `calibrate`."),
        baseline: label.describe("What your present system said."),
      }),
    )
    .min(1, "give at least one question")
    .max(MOST_QUESTIONS, `a job takes at most ${MOST_QUESTIONS} questions, so split it`),
  metadata: MetadataSchema.optional().describe("For every question, under its own."),
});

export type NewJob = z.infer<typeof NewJobSchema>;

export const JobSchema = z
  .object({
    id: z.guid(),
    status: z.enum(["running", "done", "cancelled"]),
    total: z.int(),
    done: z.int().describe("Questions with a verdict: the sum of the next four."),
    accept: z.int(),
    abstain: z.int(),
    clarify: z.int(),
    unavailable: z.int(),
    waitingFor: z
      .array(z.object({ member: z.string(), code: z.string(), message: z.string() }))
      .optional()
      .describe("The members whose outage a running job is waiting out. Absent at other times."),
  })
  .meta({ id: "Job" });

export type Job = z.infer<typeof JobSchema>;
