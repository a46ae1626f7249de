import type { Usage } from "@credalgraph/core";

export const STUDY_NAMES = [
  "noise",
  "examples",
  "ensemble",
  "ambiguity",
  "correctness",
  "reference",
  "decisions",
] as const;

export type StudyName = (typeof STUDY_NAMES)[number];

/** Plain JSON. */
export interface StudyResult {
  study: StudyName;
  findings: Finding[];
  gaps: Gap[];
  costs: Cost[];
  /** What this call spent. Replies from the journal are not in it. */
  usage: Usage;
}

/** One of the paper's tables or figures. */
export interface Finding {
  title: string;
  /** What the numbers are, and how to read them. */
  caption: string;
  columns: string[];
  rows: Row[];
  chart: Chart;
}

export interface Row {
  id: string;
  name: string;
  cells: Cell[];
  /** Where there are several columns to rank by, and this row has a figure in each. */
  averageRank?: number;
}

export interface Cell {
  /** Over the repeats. Null if none gave a figure. */
  mean: number | null;
  deviation: number | null;
  /** How many observations the figure rests on, and how many were tried. */
  scored: number;
  tried: number;
  /** Why some repeat gave no figure though it had scores, such as that every answer was right. */
  problem?: string;
}

/** How a finding is drawn. `comparison` and `curve` draw its rows. */
export type Chart =
  | { kind: "comparison"; measure: string; chance?: number }
  | { kind: "curve"; measure: string; axis: string; levels: number[] }
  | { kind: "scatter"; measure: string; truth: string; points: Point[] }
  | { kind: "credal"; statements: Stated[]; ideal: Omit<Stated, "member">[] };

export interface Point {
  method: string;
  score: number;
  truth: number;
}

export interface Stated {
  candidate: string;
  member: string;
  probability: number;
}

/** Observations that have no value, all for one reason. */
export interface Gap {
  model: string;
  method: string;
  /** `unsupported` if the model cannot give the score at all, else the failed reply's code. */
  code: string;
  message: string;
  count: number;
}

/** What one method takes for one question if it is used alone, its prediction included. */
export interface Cost extends Usage {
  model: string;
  method: string;
}

export interface StudyPlan {
  /** At most, before retries: replies that agree, or need no clarifying, lead to fewer. */
  estimate: Usage;
  /** Replies that the journal already holds. */
  recalled: number;
  costs: Cost[];
  /** What is known already to be missing. */
  gaps: Gap[];
}
