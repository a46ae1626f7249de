import type { PanelInput, PanelSettings } from "@credalgraph/agents";
import type { Report, Verdict } from "@credalgraph/core";

/** A row of a run, in either stored format. `aggregate(row, options)` decides any but a record. */
export interface RunRow {
  id: string;
  question?: PanelInput["question"];
  /** The answer that the panel ruled on, if it was asked to verify one. */
  verify?: string;
  /** The responses that it ruled between, if it was asked to compare two. */
  compare?: PanelInput["compare"];
  rubric?: Verdict["rubric"];
  /** The members proposed the candidates. */
  openEnded?: true;
  inputDigest?: string | undefined;
  merged?: Verdict["merged"];
  /** Of a record. Its `answer` and `baseline` are then JSON. */
  schema?: Verdict["schema"] | undefined;
  violations?: Verdict["violations"];
  candidates: string[];
  noneOfThese?: string | null;
  members: Report[];
  /** The right answer. */
  answer?: string;
  /** What the user's present system said. */
  baseline?: string;
  panel?: PanelSettings;
  verdict?: Verdict;
  /** When `recorder` saw the verdict, in ISO 8601. */
  time?: string;
  metadata?: Record<string, unknown>;
  /**
   * Whether the row was drawn at random for audit. If so, `members` holds the whole panel's reports,
   * whomever the verdict needed. Absent if nothing was being audited.
   */
  audit?: boolean;
}

/** A line of a run file of format 1. */
export interface StoredRow extends Pick<PanelInput, "scale" | "passAt" | "compare"> {
  version: 1;
  id: string;
  question: PanelInput["question"];
  candidates: string[];
  answer?: string | undefined;
  baseline?: string | undefined;
  panel: PanelSettings;
  verdict: Verdict;
  /** The members proposed the candidates. */
  openEnded?: true;
  /** Of the candidates, if they had any. */
  descriptions?: string[];
  verify?: string | undefined;
  /** The question's own, which `panel.instructions` then holds too. */
  instructions?: string | undefined;
  time?: string | undefined;
  metadata?: Record<string, unknown> | undefined;
  audit?: boolean | undefined;
  /** Of an audited row: the whole panel's reports, where they are more than the verdict's. */
  reports?: Report[] | undefined;
}

/** How every line of format 1 begins, by which even a cut one is known. */
export const ROW_OPENING = '{"version":1,"id":"';

/** A question as it was put to a panel, and what is known of its answer. */
export interface Asked extends Pick<StoredRow, "id" | "answer" | "baseline"> {
  /** With the panel's candidates, where it has none of its own. */
  input: PanelInput;
}

/** The line to write, with `JSON.stringify`, for a question that a panel has decided. */
export function storedRow(
  { id, input, answer, baseline }: Asked,
  settings: PanelSettings,
  verdict: Verdict,
): StoredRow {
  const { question, candidates: given, verify, instructions, scale, passAt, compare } = input;
  const panel = instructions === undefined ? settings : { ...settings, instructions };
  const { candidates } = verdict;
  return {
    ...{
      version: 1,
      id,
      question,
      candidates,
      answer,
      baseline,
      panel,
      verdict,
      verify,
      instructions,
    },
    ...(scale && { scale, passAt }),
    ...(compare && { compare }),
    ...(isOpenEnded(input) && { openEnded: true }),
    ...(given && !Array.isArray(given) && { descriptions: Object.values(given) }),
  };
}

export function isOpenEnded({ candidates, verify, scale, compare, schema }: PanelInput): boolean {
  return !candidates && !scale && !compare && !schema && verify === undefined;
}

/** Members are also skipped when nobody proposed a candidate, which is a failure. */
export function wasStoppedEarly({ candidates, members }: RunRow): boolean {
  return candidates.length > 0 && members.some(({ status }) => status === "skipped");
}
