import { LIMITS, parse } from "@credalgraph/core/internal";
import { z } from "zod";
import type { Target } from "./certify/certify.ts";

export interface CalibrateOptions {
  /** The error rate among accepted answers to certify. Without it, the profile promises nothing. */
  maxError?: number | undefined;
  /** How sure the certificate is. The default is 0.9. */
  confidence?: number | undefined;
  /** Give weight to at most this many members, so that fewer are asked. */
  maxMembers?: number | undefined;
}

const share = z
  .number()
  .gt(0, "give a number above 0 and below 1")
  .lt(1, "give a number above 0 and below 1");

const OptionsSchema = z
  .strictObject({
    maxError: share.optional(),
    confidence: share.optional(),
    maxMembers: z.int().min(1).default(LIMITS.members),
  })
  .refine(
    ({ maxError, confidence }) => maxError !== undefined || confidence === undefined,
    "a confidence needs an error rate to be confident of. Add maxError (--max-error)",
  );

export function resolveOptions(options: CalibrateOptions): { target?: Target; maxMembers: number } {
  const {
    maxError,
    confidence = 0.9,
    maxMembers,
  } = parse(OptionsSchema, options, "invalid-options", "Calibrate options");
  return { maxMembers, ...(maxError !== undefined && { target: { maxError, confidence } }) };
}
