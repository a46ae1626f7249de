import type { Feature } from "../report-features.ts";

/** The chance that an alarm ever rings on a healthy stream. That on models needs no test. */
export const FALSE_ALARMS = { error: 0.075, shift: 0.025 };

/** What an alarm found. Its `message` says so in words, and what to do next. */
export type Finding = { message: string } & (
  | {
      kind: "error";
      /** The answer whose own limit was broken, where the promise is per answer. */
      answer?: string;
      maxError: number;
      /** The counts from the start of the run up to the alarm. */
      accepted: number;
      wrong: number;
    }
  | { kind: "shift"; member: string; feature: Feature }
  | { kind: "model"; member: string; served: string; expected: string[] }
);

/** A sign that a profile's certificate no longer holds. */
export type Alarm = Finding & {
  /** The row at which it rang. */
  id: string;
  /** When that row was recorded, if the run says. */
  time?: string;
};
