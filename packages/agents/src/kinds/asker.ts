import type { Poll, Verdict } from "@credalgraph/core";
import { InputError, invalidCandidates, invalidOptions, quote } from "@credalgraph/core/helpers";
import type { Statement, Violation } from "@credalgraph/core/internal";
import { type Ballot, type Topic, topicOf } from "../ballot/ballot.ts";
import { checkFitsPrompt, choicesOf } from "../ballot/candidates.ts";
import type { Choices } from "../ballot/choices.ts";
import type { Comparer } from "../ballot/comparer.ts";
import type { PanelInput } from "../ballot/input.ts";
import type { Slot } from "../ballot/layout.ts";
import type { QuestionContent } from "../ballot/question.ts";
import { likeShortlist } from "../ballot/shortlist.ts";
import type { MemberCall } from "../calls/member-call.ts";
import { getsPrompt, type Member, type Task } from "../members/member.ts";
import type { MethodName } from "../methods/method.ts";

/** What a kind of question needs to know of the panel. */
export interface Askable {
  members: readonly Member[];
  settings: { method: MethodName; shortlist?: { size: number } };
  /** The panel's own candidates. */
  choices: Choices | null;
  addsNoneOfThese: boolean;
}

/** One member's turn to report. */
export interface Turn {
  member: Member;
  call: MemberCall;
  /** A ballot's candidates, in the order that it sees them. */
  layOut(shown: Ballot): Slot[];
  rationale: boolean;
  /** Has the member rate a ballot's candidates, by the panel's method. */
  rate(shown: Ballot): Promise<Statement>;
}

/** How members are asked one kind of question. The kind's module in `core` decides it. */
export interface Asker {
  topic(question: QuestionContent, input: PanelInput, instructions: string): Topic;
  /** Null if the members are to propose them. Throws if this panel cannot take the question. */
  choices(input: PanelInput, panel: Askable): Choices | null;
  ask(ballot: Ballot, turn: Turn): Promise<Statement>;
  /** How many times `ask` calls a member. */
  calls: number;
  /** For a kind whose reports word their own answers: which are one, by any rule of the user's. */
  mergeWordings?(poll: Poll, comparer: Comparer | undefined): Promise<Poll["merged"]>;
  /** Runs the caller's own checks on the leading answers. If they pass, `output` is the value. */
  check?(
    verdict: Verdict,
    input: PanelInput,
  ): Promise<{ violations?: Violation[]; output?: unknown }>;
}

/** Asks about a list of candidates. The other kinds say where they differ. */
export const choice: Asker = {
  topic: (question, _, instructions) => topicOf(question, instructions),
  choices({ candidates }, panel) {
    const choices = candidates ? choicesOf(candidates, panel.addsNoneOfThese) : panel.choices!;
    const shown = likeShortlist(choices, panel.settings.shortlist);
    if (panel.members.some(getsPrompt)) checkFitsPrompt(shown);
    for (const member of panel.members) member.checkChoices?.(getsPrompt(member) ? shown : choices);
    return choices;
  },
  ask: (ballot, { rate }) => rate(ballot),
  calls: 1,
};

/** The members propose the candidates as the ballot opens, and then rate them as in a choice. */
export const openEnded: Asker = {
  ...choice,
  choices(_, panel) {
    checkMembersCan("propose", panel);
    if (panel.members.some(({ sampling, propose }) => sampling || propose)) return null;
    throw invalidCandidates("Give candidates, or add a chat model or a solver to propose them.");
  },
};

export function checkMembersCan(task: Task, { members }: Askable): void {
  for (const member of members) member.checkTask?.(task);
}

/** Refuses a panel that cannot report on several items in one call. `task` is a verb and its object. */
export function checkMembersCanFillIn(task: string, { members, settings }: Askable): void {
  if (settings.method !== "distribution") {
    throw invalidOptions(
      `To ${task} takes probabilities, not ${settings.method}. Use the method "distribution".`,
    );
  }
  const unable = members.find(({ fillIn }) => !fillIn);
  if (!unable) return;
  throw new InputError(
    "unsupported-input",
    `Member ${quote(unable.id)} cannot ${task}. Use an agent, a function, or a chat model that can write JSON, without solver().`,
  );
}
