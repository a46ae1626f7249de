import type { PanelInput, PanelSettings } from "@credalgraph/agents";
import type { Poll, Report, Verdict } from "@credalgraph/core";
import { pick } from "@credalgraph/core/helpers";
import { lacksShortlist, type Spec } from "@credalgraph/core/internal";
import { asksForProposals, CELL_NAMES, type CellName } from "@credalgraph/core/kinds";

/** A row of a run, in either stored format. `aggregate(row, options)` decides any but a record. */
export interface RunRow
  extends Spec,
    Pick<Poll, "inputDigest" | "framing" | "merged" | "violations"> {
  id: string;
  /** Of the gate that it met: the panel's, or under a guard the tool's. */
  name?: string;
  /** Rows that share one, such as the steps of an agent's run, are one trial. */
  group?: string | undefined;
  question?: PanelInput["question"];
  candidates: string[];
  noneOfThese?: string | null;
  members: Report[];
  /** The right answer. That of a record is JSON, as is its baseline. */
  answer?: string;
  /**
   * Its place in the order in which rows were drawn for labelling, by the server's audit or by
   * `label`. `withLabels` sets 0 if its file has the row, but does not say.
   */
  drawOrder?: number;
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
  /** In a server's export, which lacks the rows that were not drawn: the group drawn with it, if any. */
  drawnWith?: string | null;
}

/** What a row and its line hold alike. */
type Known = Pick<RunRow, "id" | "name" | "group" | "answer" | "baseline">;
type Recorded = Pick<RunRow, "candidates" | "time" | "metadata" | "audit">;

/** A line of a run file of format 1. */
export interface StoredRow extends Known, Recorded, Pick<PanelInput, CellName> {
  version: 1;
  question: PanelInput["question"];
  panel: PanelSettings;
  verdict: Verdict;
  /** The members proposed the candidates. */
  openEnded?: true;
  /** Of the candidates, if they had any. */
  descriptions?: string[];
  /** The question's own, which `panel.instructions` then holds too. */
  instructions?: string | undefined;
  /** Of an audited row: the whole panel's reports, where they are more than the verdict's. */
  reports?: Report[] | undefined;
}

/** How every line of format 1 begins, by which even a cut one is known. */
export const ROW_OPENING = '{"version":1,"id":"';

/** A question as it was put to a panel, and what is known of its answer. */
export interface Asked extends Known {
  /** With the panel's candidates, where it has none of its own. */
  input: PanelInput;
}

/** The line to write, with `JSON.stringify`, for a question that a panel has decided. */
export function storedRow(
  { id, name, group, input, answer, baseline }: Asked,
  settings: PanelSettings,
  verdict: Verdict,
): StoredRow {
  const { question, candidates: given, instructions } = input;
  const panel = instructions === undefined ? settings : { ...settings, instructions };
  const asked = { id, name, group, question, candidates: verdict.candidates, answer, baseline };
  return {
    version: 1,
    ...asked,
    panel,
    verdict,
    instructions,
    ...pick(input, CELL_NAMES),
    ...(asksForProposals(input) && { openEnded: true }),
    ...(given && !Array.isArray(given) && { descriptions: Object.values(given) }),
  };
}

/** Members are also skipped when nobody proposed a candidate or made a shortlist, which is a failure. */
export function wasStoppedEarly({ candidates, members, panel }: RunRow): boolean {
  if (panel?.shortlist && lacksShortlist(panel.shortlist, members)) return false;
  return candidates.length > 0 && members.some(({ status }) => status === "skipped");
}
