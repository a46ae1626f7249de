import { LIMITS } from "@credalgraph/core/helpers";
import { z } from "zod";
import { InputSchema, MetadataSchema } from "../questions/input.ts";
import { NamedVerdictSchema } from "../verdicts/schemas.ts";

const StatusSchema = z.enum(["waiting", "answered"]);

const RecordSchema = z.record(z.string(), z.unknown());

const ReviewerSchema = z
  .string()
  .regex(/^[!-~]{1,64}$/, "give up to 64 ASCII characters, with no space")
  .describe("Tells one reviewer from another.");

const KindSchema = z
  .string()
  .describe("`questions`, `claims`, or `records-` and their schema's id.");

export const ReviewSchema = z
  .object({
    id: z.guid(),
    panel: z.string().describe("Its name."),
    status: StatusSchema,
    answer: z.string().nullable().describe("The person's, as last corrected."),
    value: RecordSchema.optional().describe("Of an answered record: `answer` as an object."),
    history: z
      .array(
        z.object({
          answer: z.string().nullable(),
          at: z.iso.datetime(),
          reviewer: ReviewerSchema.optional(),
        }),
      )
      .describe("Every answer, oldest first. Null is one taken back."),
    audited: z.boolean().describe("Whether it was drawn at random."),
    createdAt: z.iso.datetime(),
    answeredAt: z.iso.datetime().nullable(),
    job: z.object({ id: z.guid(), questionId: z.string() }).nullable(),
    ...InputSchema.shape,
    metadata: MetadataSchema.optional(),
    shown: z
      .object({ instructions: z.string(), candidates: InputSchema.shape.candidates })
      .describe("What the members were given: the request's own, or the panel's at the time."),
    stages: z
      .array(z.array(z.string()))
      .optional()
      .describe("The members of each stage of its cascade."),
    verdict: NamedVerdictSchema,
  })
  .meta({ id: "Review" });

const AuditSchema = z
  .object({
    share: z.number().describe("Of all verdicts, as --audit sets it."),
    waiting: z.int().describe("Audited verdicts that nobody has answered yet."),
    labelled: z.int().describe("Those answered, whose reports the present panel can decide on."),
    redecided: z.int().describe("Of those labelled: first decided under other settings."),
    beforeProfile: z
      .int()
      .describe("Of those redecided: not in `accepted`, since the profile may be fitted to them."),
    accepted: z
      .int()
      .describe(
        "Of those labelled, by the present panel. Groups, if the certificate counts those.",
      ),
    wrong: z.int().describe("Of those accepted."),
    leftOut: z.int().describe("Labels on the reports of other members, methods or instructions."),
    kinds: z
      .array(z.object({ kind: KindSchema, labelled: z.int(), leftOut: z.int() }))
      .describe("The labels by kind, the most labelled first. A run holds one kind."),
    certificate: z
      .object({
        maxError: z.number().describe("With `byAnswer`, the largest limit."),
        confidence: z.number(),
        tolerance: z.number().optional().describe("An answer this near counts as right."),
        byAnswer: z.record(z.string(), z.number()).optional(),
        otherAnswers: z.number().optional(),
        groupBy: z.string().optional().describe("It counts the groups that are named here."),
      })
      .nullable(),
  })
  .meta({ id: "Audit", description: "The random sample of the panel's verdicts." });

export const AlarmSchema = z
  .object({
    kind: z.enum(["error", "shift", "model"]),
    message: z.string().describe("What was found, and what to do next."),
    time: z.iso.datetime().describe("Of the verdict at which it rang."),
    id: z.guid().nullable().describe("Of that verdict's review, for `error`."),
    member: z.string().optional().describe("For `shift` and `model`."),
    feature: z.string().optional().describe("For `shift`: confidence, agreement or answer."),
    served: z.string().optional().describe("For `model`: what answered."),
    expected: z.array(z.string()).optional().describe("For `model`: what the profile knows."),
    answer: z.string().optional().describe("For `error`, if this answer has a limit of its own."),
    maxError: z.number().optional().describe("For `error`: the limit."),
    accepted: z.int().optional().describe("For `error`: the answers checked so far."),
    wrong: z.int().optional().describe("Of those."),
  })
  .meta({ id: "Alarm", description: "A sign that the panel's certificate no longer holds." });

export const AlarmsSchema = z.object({ alarms: z.array(AlarmSchema) });

export const SeenQuerySchema = z.object({
  seen: z
    .string()
    .optional()
    .describe(
      "The alarms that you saw, as `KIND@TIME`, with commas. If another has rung, none is cleared.",
    ),
});

const CursorSchema = z
  .string()
  .regex(/^\d{1,15}$/, "give the `next` of the page before")
  .optional();

export const PageQuerySchema = z
  .object({
    limit: z.coerce.number().int().min(1).max(100).default(20),
    after: CursorSchema,
    status: StatusSchema.default("waiting"),
    search: z
      .string()
      .max(200)
      .optional()
      .describe("Words that must all be in the question, the answer, the metadata or an id."),
  })
  .refine(({ status, search }) => search === undefined || status === "answered", {
    path: ["search"],
    error: "only answered reviews can be searched, so add status=answered",
  });

const COUNTS = { waiting: z.int().describe("On all pages."), audit: AuditSchema };

export const PanelStatusSchema = z.object({ name: z.string(), ...COUNTS, ...AlarmsSchema.shape });

export const ReviewPageSchema = z.object({
  reviews: z.array(ReviewSchema),
  next: z.string().nullable().describe("The `after` of the next page, if there is one."),
  ...COUNTS,
});

export const TakeSchema = z.strictObject({
  reviewer: ReviewerSchema,
  id: z.guid().optional().describe("The review to take, in place of the next one."),
  after: CursorSchema.describe("The `place` of the review before."),
});

export const TakenSchema = z.object({
  review: ReviewSchema.nullable().describe("Null if nothing waits."),
  place: z.string(),
  position: z.int().describe("Among those waiting, from 1."),
  shared: z.boolean().describe("Whether another reviewer has it open."),
  ...COUNTS,
});

export const AnswerSchema = z.strictObject({
  answer: z
    .union([z.string().max(LIMITS.textBytes), RecordSchema], "give text, or for a record an object")
    .describe("For a record, an object in its schema's shape that settles all that is unsure."),
});

const REVISION = "The length of the `history` that you saw. If it has grown since, you get 409.";

export const CorrectionSchema = AnswerSchema.extend({
  revision: z.int().min(0).optional().describe(REVISION),
  reviewer: ReviewerSchema.optional(),
});

export const RevisionQuerySchema = z.object({
  revision: z.coerce.number().int().min(0).optional().describe(REVISION),
  reviewer: ReviewerSchema.optional(),
});

export const RunQuerySchema = z.object({
  panel: z
    .enum(["any", "current"])
    .default("any")
    .describe("`current` keeps the rows that the present panel can decide, as it decides them."),
  kind: KindSchema.optional().describe(
    "One of the audit's `kinds`. `current` takes the first by default.",
  ),
});

export type Review = z.infer<typeof ReviewSchema>;
export type Alarm = z.infer<typeof AlarmSchema>;
export type Audit = z.infer<typeof AuditSchema>;
export type PanelStatus = z.infer<typeof PanelStatusSchema>;
export type RunQuery = z.infer<typeof RunQuerySchema>;
export type PageQuery = z.infer<typeof PageQuerySchema>;
export type ReviewPage = z.infer<typeof ReviewPageSchema>;
export type Take = z.infer<typeof TakeSchema>;
export type Taken = z.infer<typeof TakenSchema>;
