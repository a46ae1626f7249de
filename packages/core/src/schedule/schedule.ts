import { isUnheard } from "../reports/report.ts";
import type { AggregateOptions, Poll } from "../verdict/poll.ts";
import type { Shortlist } from "./shortlist.ts";

/**
 * Given the reports so far, the members to have in flight now, out of those not yet heard. None
 * means stop, and cancels any that are in flight. Its first choice may not depend on the question.
 * One schedule serves one question, and each poll that it is shown holds the last one's reports.
 */
export type Schedule = (poll: Poll) => string[];

/** The settings that choose a schedule and decide a verdict. */
export interface Rules extends AggregateOptions {
  earlyStop?: boolean | undefined;
  shortlist?: Shortlist | undefined;
}

/** Asks every member at once, and waits for them all. */
export const fanOut: Schedule = ({ members }) => members.filter(isUnheard).map(({ id }) => id);
