import type { Verdict } from "@credalgraph/core";
import type { Lapse } from "@credalgraph/core/internal";
import { z } from "zod";

// Objects are loose, because a later release may add fields.
const numbers = z.array(z.number()).optional();
const texts = z.array(z.string());

const stated = { probabilities: numbers, lower: numbers, upper: numbers, possibility: numbers };
const interval = z.looseObject({ lower: z.number(), upper: z.number() });
const error = z.looseObject({ code: z.string(), message: z.string() });

const UsageSchema = z.looseObject({
  calls: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  cacheReadTokens: z.number().optional(),
  cacheWriteTokens: z.number().optional(),
  unreportedCalls: z.number().optional(),
  estimatedTokens: z.number().optional(),
  cost: z.number().nullable(),
});

const effort = {
  id: z.string(),
  attempts: z.number().optional(),
  latencyMs: z.number().optional(),
  usage: UsageSchema.optional(),
  servedModel: z.string().optional(),
  servedModels: texts.optional(),
};

const ReportSchema = z.discriminatedUnion("status", [
  z.looseObject({
    ...effort,
    status: z.literal("ok"),
    ...stated,
    byLevel: z.looseObject(stated).optional(),
    fields: z
      .record(z.string(), z.array(z.looseObject({ answer: z.string(), probability: z.number() })))
      .optional(),
    byOrder: z.array(z.looseObject(stated)).optional(),
    rationale: z.string().optional(),
    shown: texts.optional(),
    isExample: z.literal(true).optional(),
    samples: z.array(z.string().nullable()).optional(),
    failedSamples: z.array(z.number()).optional(),
    sampleError: error.optional(),
  }),
  z.looseObject({
    ...effort,
    status: z.literal("failed"),
    error,
    outage: z.literal(true).optional(),
  }),
  z.looseObject({
    ...effort,
    status: z.literal("skipped"),
    reason: z.enum(["cancelled", "not-yet-heard", "not-needed"]).optional(),
  }),
]);

const itemVerdict = z.looseObject({}) as unknown as z.ZodType<Verdict<never>, Verdict<never>>;

const claim = z.looseObject({
  text: z.string(),
  start: z.number(),
  end: z.number(),
  verdict: itemVerdict,
});
const listItem = z.looseObject({
  name: z.string(),
  value: z.string().optional(),
  listedBy: z.array(z.looseObject({ id: z.string(), place: z.string() })),
});
const violation = z.looseObject({
  answers: z.record(z.string(), z.string()),
  message: z.string(),
  record: z.string().optional(),
});

/** What only some verdicts have. */
const extras = z.object({
  fields: z.record(z.string(), itemVerdict as z.ZodType<Verdict, Verdict>),
  claims: z.array(claim),
  kept: z.string(),
  passage: z.looseObject({ text: z.string(), spans: z.array(z.tuple([z.number(), z.number()])) }),
  unsure: texts,
  unchecked: z.record(z.string(), z.string()),
  listed: z.array(listItem),
  schema: z.looseObject({}),
  violations: z.array(violation),
  value: z.unknown(),
  threshold: interval.extend({ minLower: z.number().nullable(), tolerance: z.number().optional() }),
  expectedCosts: z.array(interval.extend({ answer: z.string().nullable() })),
  rubric: z.looseObject({ levels: z.array(z.number()), passAt: z.number().optional() }),
  expectedScore: interval.nullable(),
  certificate: z
    .looseObject({ profileId: z.string(), maxError: z.number(), confidence: z.number() })
    .nullable(),
  lapse: z.looseObject({
    cause: z.string() as unknown as z.ZodType<Lapse["cause"], Lapse["cause"]>,
    member: z.string().optional(),
    message: z.string().optional(),
  }),
  framing: z.looseObject({}),
  inputDigest: z.string(),
  merged: z.array(
    z.looseObject({ candidate: z.string(), wordings: texts, field: z.string().optional() }),
  ),
  cascade: z.looseObject({
    stage: z.number(),
    stages: z.number(),
    stop: z.enum(["decided-early", "last-stage", "missing-report"]).nullable(),
    reference: z.string().optional(),
  }),
});

// A field that is added to `Verdict` is a type error here until it has a schema.
const grounds = z.looseObject({
  answer: z.null(),
  leader: z.string().nullable(),
  contenders: texts,
  mmi: z.number().nullable(),
  mmiUpperBound: z.number().nullable(),
  rawMmi: z.number().nullable(),
  entropy: z.number().nullable(),
  bounds: z.array(z.looseObject({ candidate: z.string(), ...interval.shape })),
  dissent: z.looseObject({ event: texts, high: z.string(), low: z.string() }).nullable(),
  gate: z.looseObject({
    maxMmi: z.number(),
    minLower: z.number(),
    clarifyBelow: z.number(),
    caution: z.number(),
  }),
  candidates: texts,
  noneOfThese: z.string().nullable(),
  members: z.array(ReportSchema),
  usage: UsageSchema,
  ...extras.partial().shape,
} satisfies Record<Exclude<keyof Verdict, "status" | "reason">, z.ZodType>);

/** A verdict, for a graph's state. `panel.verdictSchema` is the same, typed by the candidates. */
export const VerdictSchema: z.ZodType<Verdict, Verdict> = z.discriminatedUnion("status", [
  grounds.extend({
    status: z.literal("accept"),
    reason: z.literal("confident"),
    answer: z.string(),
  }),
  grounds.extend({ status: z.literal("clarify"), reason: z.literal("ambiguous") }),
  grounds.extend({ status: z.literal("unavailable"), reason: z.literal("no-quorum") }),
  grounds.extend({
    status: z.literal("abstain"),
    reason: z.enum(["disagreement", "imprecise", "none-of-these", "low-confidence", "uncertified"]),
  }),
]);
