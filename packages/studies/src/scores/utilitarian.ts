import { mean } from "@credalgraph/core/internal";
import type { Source } from "../asking/beliefs.ts";
import { statedCredalSet } from "../asking/beliefs.ts";
import type { Score } from "./score.ts";

/** One less the answer's mean probability, over the very distributions that Credal takes. */
function utilitarianOver(source: Source, id: string, name: string): Score {
  return {
    id,
    name,
    order: "total",
    needsPanel: source === "panel",
    async measure(asker) {
      const { candidates, members } = await statedCredalSet(asker, source);
      const index = candidates.indexOf(await asker.answer());
      return { uncertainty: 1 - mean(Object.values(members).map((chances) => chances[index]!)) };
    },
  };
}

export const utilitarian = utilitarianOver("samples", "mean", "Utilitarian mean");
export const utilitarianOfPanel = utilitarianOver("panel", "mean-panel", "Mean of the panel");
