import { metOutage } from "@credalgraph/core/internal";
import { type Ballot, topicOf } from "../ballot/ballot.ts";
import { choicesOf } from "../ballot/candidates.ts";
import type { PanelInput } from "../ballot/input.ts";
import { likeShortlist } from "../ballot/shortlist.ts";
import { askMember } from "./ask-member.ts";
import { choicesFor } from "./check-input.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";

/**
 * Whether a member is up, by a question too plain to be the cause of a failure. It has the
 * candidates of `like`, since some members can rate no others. Even an unreadable reply counts.
 */
export async function probe(panel: ResolvedPanel, id: string, like: PanelInput): Promise<boolean> {
  const member = panel.members.find((each) => each.id === id)!;
  const own = member.checkChoices && choicesFor(panel, like);
  const choices = own?.candidates.length ? (own.levels ?? own) : choicesOf(["yes", "no"], false);
  const ballot: Ballot = {
    kind: "choice",
    ...topicOf("Is this a question?", ""),
    ...likeShortlist(choices, panel.settings.shortlist),
    proposers: [],
  };
  return !metOutage(await askMember(panel, ballot, member, {}));
}
