import type { CostComparison, Profile, Verdict } from "@credalgraph/core";
import { askingOrder } from "@credalgraph/core/internal";

/** How a cascade went on a run. */
export interface CascadeScore {
  /** The member of the last stage, if the cascade stands in for one. */
  reference: string | null;
  /** Each counts the rows that stopped there, labelled or not. */
  stages: { members: string[]; accepted: number; heldBack: number; unavailable: number }[];
  /** From the profile: what `calibrate` measured on its held-out rows. Null under other limits, or costs. */
  comparison: CostComparison | null;
}

/** Counts where questions stop. */
export class Stops {
  readonly score: CascadeScore;

  constructor(profile: Profile, isAsCalibrated: boolean) {
    const none = { accepted: 0, heldBack: 0, unavailable: 0 };
    this.score = {
      reference: profile.cascade?.reference?.member ?? null,
      stages: askingOrder(profile).map(({ members }) => ({ members, ...none })),
      comparison: (isAsCalibrated && profile.comparison) || null,
    };
  }

  add({ cascade, status }: Verdict): void {
    // A later row may have been decided under another profile.
    const stage =
      cascade?.stages === this.score.stages.length && this.score.stages[cascade.stage - 1];
    if (stage) stage[OUTCOMES[status]]++;
  }
}

const OUTCOMES = {
  accept: "accepted",
  abstain: "heldBack",
  clarify: "heldBack",
  unavailable: "unavailable",
} as const;
