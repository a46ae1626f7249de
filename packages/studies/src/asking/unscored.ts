import { CredalGraphError } from "@credalgraph/core";
/**
 * Why a score has no value on a question: `unsupported`, or the code of the reply that failed. It is
 * counted and shown, and nothing takes its place.
 */
export class Unscored extends CredalGraphError {
  override name = "Unscored";
}

export const UNSUPPORTED = "unsupported";

/** Whether a gap is a finding about the model, which asking until it did better would hide. */
export function isFinding({ code }: { code: string }): boolean {
  return [UNSUPPORTED, "invalid-reply", "refused"].includes(code);
}

/** Like `Promise.all`, but waits for all before it rejects, so that each reply paid for is counted. */
export async function settled<T>(promises: readonly Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
