import { invalidCandidates } from "@credalgraph/core/internal";
import type { Asker } from "./asker.ts";
import { checkMembersCan, choice } from "./asker.ts";

/** The members propose the candidates as the ballot opens, and then rate them as in a choice. */
export const openEnded: Asker = {
  ...choice,
  choices(_, panel) {
    checkMembersCan("propose", panel);
    if (panel.members.some(({ sampling, propose }) => sampling || propose)) return null;
    throw invalidCandidates("Give candidates, or add a chat model or a solver to propose them.");
  },
};
