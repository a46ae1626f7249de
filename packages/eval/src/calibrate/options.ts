import { LIMITS, largest, parse } from "@credalgraph/core/helpers";
import { z } from "zod";
import type { Selection } from "../select-rows.ts";

export type CalibrateOptions = z.input<z.ZodObject<typeof CALIBRATE_OPTIONS>> & Selection;

const SHARE = "give a number above 0 and below 1";
const share = z.number().gt(0, SHARE).lt(1, SHARE);
const COVERAGE = "give a share above 0, up to 1";

/** As a Map, because zod's records drop an answer named "__proto__". */
const limits = z.preprocess(
  (given: number | Record<string, number>) =>
    isPlainObject(given) ? new Map(Object.entries(given)) : given,
  z.union(
    [share, z.map(z.string(), share).refine(({ size }) => size > 0, "name at least one answer")],
    "give a number, or an object with a number for each answer",
  ),
);

function isPlainObject(value: unknown): value is object {
  return Object.prototype.toString.call(value) === "[object Object]";
}

const isCascade = ({ cascade, reference }: { cascade?: boolean; reference?: string }) =>
  cascade ?? reference !== undefined;

const CALIBRATE_OPTIONS = {
  /**
   * The error rate among accepted answers to certify. Without it, the profile promises nothing.
   * `{ refund: 0.02, reject: 0.2 }` gives each answer its own, and they all hold together. An answer
   * that has none, or cannot be certified, is then never accepted. Where rows have groups, the
   * rate is among the groups with such an answer.
   */
  maxError: limits.optional(),
  /**
   * In place of `maxError`: accept about this share of the questions, surest first. It needs no
   * label, and promises no error rate.
   */
  coverage: z.number().gt(0, COVERAGE).max(1, COVERAGE).optional(),
  /** One limit for all the answers that `maxError` does not name, taken together. */
  otherMaxError: share.optional(),
  /** Counts an answer within this of the right one as right. The candidates must be numbers. */
  tolerance: z.number().min(0).optional(),
  /** How sure the certificate is. The default is 0.9. */
  confidence: share.optional(),
  /** Give weight to at most this many members, chosen by what they add and what they cost. */
  maxMembers: z.int().min(1).optional(),
  /** Ask members in stages, and stop once the rest are unlikely to matter. It needs `maxError` or `coverage`. */
  cascade: z.boolean().optional(),
  /** The most stages in a cascade. The members of one are asked at once. The default is no limit. */
  maxStages: z.int().min(1).optional(),
  /**
   * What a question left unanswered costs, in the members' prices, or else in calls. The default is
   * ten times the whole panel's bill, which keeps about its coverage.
   */
  abstainCost: z.number().positive().optional(),
  /**
   * A member whose answers stand in for labels, as the last stage of a cascade that never abstains.
   * `maxError` then limits how often it differs from that member: agreement, not accuracy.
   */
  reference: z.string().optional(),
  /**
   * A file of labels, which may be added to until `maxError` is certified: the test then corrects for
   * testing more than once, and notes what it has seen in FILE.tested. For one look, use `withLabels`.
   */
  labels: z.string().optional(),
  /** Of the labels file, if it is not UTF-8 and has no byte-order mark. */
  encoding: z.string().optional(),
  panel: z.union([z.string(), z.array(z.string()).readonly()]).optional(),
  groupBy: z.string().optional(),
};

const OptionsSchema = z
  .strictObject(CALIBRATE_OPTIONS)
  .refine(
    ({ maxError, confidence }) => maxError !== undefined || confidence === undefined,
    "a confidence needs an error rate to be confident of. Add maxError (--max-error)",
  )
  .refine(
    (given) => (given.maxError ?? given.coverage) !== undefined || !isCascade(given),
    "a cascade stops by the error rate that it must keep, or the share that it must accept. Add maxError (--max-error) or coverage (--coverage)",
  )
  .refine(
    (given) =>
      given.coverage === undefined ||
      (given.maxError ?? given.reference ?? given.labels) === undefined,
    "coverage reads no label and promises no error rate. Remove it, or else maxError, reference and labels",
  )
  .refine(
    (given) =>
      isCascade(given) || (given.maxStages ?? given.abstainCost ?? given.reference) === undefined,
    "maxStages, abstainCost and reference describe a cascade. Add cascade (--cascade)",
  )
  .refine(
    ({ reference, labels }) => reference === undefined || labels === undefined,
    "a reference's answers stand in for labels. Remove labels (--labels), or reference",
  )
  .refine(
    ({ reference, abstainCost }) => reference === undefined || abstainCost === undefined,
    "a cascade with a reference never abstains. Remove abstainCost (--abstain-cost)",
  )
  .refine(
    ({ maxError, otherMaxError }) => otherMaxError === undefined || maxError instanceof Map,
    "otherMaxError is for the answers that maxError does not name. Name some, or remove it",
  )
  .refine(
    ({ reference, maxStages, maxMembers }) =>
      reference === undefined || (maxStages !== 1 && maxMembers !== 1),
    "the reference is itself a member and a stage. Allow two or more of each",
  );

export type Settings = ReturnType<typeof resolveOptions>;

export function resolveOptions(options: CalibrateOptions) {
  const given = parse(OptionsSchema, options, "invalid-options", "Calibrate options");
  const { maxError, confidence = 0.9, reference, tolerance } = given;
  const { maxMembers = LIMITS.members, maxStages = LIMITS.members } = given;
  const terms = maxError && {
    ...errorLimitsIn(maxError, given.otherMaxError),
    confidence,
    ...(reference !== undefined && { reference }),
    ...(tolerance && { tolerance }),
  };
  return { ...given, maxMembers, maxStages, cascade: isCascade(given), terms: terms || undefined };
}

function errorLimitsIn(given: number | Map<string, number>, otherAnswers: number | undefined) {
  if (typeof given === "number") return { maxError: given };
  // Sorted, so that the order of the flags does not change the profile.
  const byAnswer = Object.fromEntries([...given].sort(([a], [b]) => (a < b ? -1 : 1)));
  const maxError = largest([...given.values(), otherAnswers ?? 0]);
  return { maxError, byAnswer, ...(otherAnswers !== undefined && { otherAnswers }) };
}
