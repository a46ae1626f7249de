import { LIMITS } from "@credalgraph/core/internal";
import { z } from "zod";
import { InputSchema } from "../questions/input.ts";
import { NamedVerdictSchema } from "../verdicts/schemas.ts";

export const ReviewSchema = z
  .object({
    id: z.guid(),
    status: z.enum(["waiting", "answered"]),
    answer: z.string().nullable().describe("The person's."),
    audited: z.boolean().describe("Whether it was drawn at random."),
    createdAt: z.iso.datetime(),
    answeredAt: z.iso.datetime().nullable(),
    job: z.object({ id: z.guid(), questionId: z.string() }).nullable(),
    ...InputSchema.shape,
    verdict: NamedVerdictSchema,
  })
  .meta({ id: "Review" });

export const AuditSchema = z
  .object({
    share: z.number().describe("Of all verdicts, as --audit sets it."),
    waiting: z.int().describe("Audited verdicts that nobody has answered yet."),
    labelled: z.int(),
    accepted: z.int().describe("Of those labelled."),
    wrong: z.int().describe("Of those accepted."),
    certificate: z.object({ maxError: z.number(), confidence: z.number() }).nullable(),
  })
  .meta({ id: "Audit", description: "The random sample of the present panel's verdicts." });

export const PageQuerySchema = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(20),
  after: z
    .string()
    .regex(/^\d{1,15}$/, "give the `next` of the page before")
    .optional(),
});

export const ReviewPageSchema = z.object({
  reviews: z.array(ReviewSchema),
  next: z.string().nullable().describe("The `after` of the next page, if there is one."),
  waiting: z.int().describe("On all pages."),
  audit: AuditSchema,
});

export const AnswerSchema = z.strictObject({ answer: z.string().max(LIMITS.textBytes) });

export const RunQuerySchema = z.object({
  panel: z
    .enum(["any", "current"])
    .default("any")
    .describe("`current` leaves out rows decided under other settings or instructions."),
});

export type Review = z.infer<typeof ReviewSchema>;
export type Audit = z.infer<typeof AuditSchema>;
export type ReviewPage = z.infer<typeof ReviewPageSchema>;
