import { parse } from "@credalgraph/core/helpers";
import { checkCosts } from "@credalgraph/core/internal";
import {
  checkOneKind,
  descriptionsIn,
  frameQuestion,
  KINDS,
  type KindName,
  kindAskedBy,
  withQuestion,
} from "@credalgraph/core/kinds";
import { z } from "zod";
import type { Ballot } from "../ballot/ballot.ts";
import type { Choices } from "../ballot/choices.ts";
import { type PanelInput, PanelInputSchema, RecordRulesSchema } from "../ballot/input.ts";
import { checkQuestion, checkText } from "../ballot/question.ts";
import { digestOf } from "../digest.ts";
import { ASKERS } from "../kinds/table.ts";
import { profileMismatch } from "./profile-fit.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";
import { frameMembers } from "./settings.ts";

// A graph's state has no `schema`: that name may be taken, and the schema may hold code.
const InputSchema = PanelInputSchema.extend({
  schema: z.unknown().optional(),
  ...RecordRulesSchema.shape,
});

/** All of a ballot that the input decides. It has no choices if the question is open-ended. */
export type CheckedInput = Omit<Ballot, keyof Choices | "proposers"> & { choices: Choices | null };

/** Refuses bad input before any model is called. */
export function checkInput(panel: ResolvedPanel, given: PanelInput): CheckedInput {
  const input = withQuestion(given);
  parse(InputSchema, input, "invalid-input", "The panel's input");
  const { settings, options } = panel;
  const { instructions = settings.instructions, candidates = options.candidates } = input;
  if (settings.profile?.fingerprint && instructions !== settings.instructions) {
    throw profileMismatch("It was fitted with the panel's own instructions, not this question's");
  }
  checkText([instructions], "the instructions");
  checkOneKind(input);
  const kind = kindFor(panel, input);
  const topic = ASKERS[kind].topic(checkQuestion(input.question), input, instructions);
  const choices = choicesFor(panel, input);
  checkCosts(settings.costs, choices ?? { candidates: [] });

  const configured = new Map(input.candidates && descriptionsIn(options.candidates));
  const hasOwnPolicy =
    instructions !== settings.instructions ||
    descriptionsIn(input.candidates).some(([name, own]) => (configured.get(name) ?? own) !== own);
  // A certificate's scope is compared with this.
  const framing = {
    ...frameQuestion(kind, { ...input, candidates }, !choices || Boolean(choices.noneOfThese)),
    members: frameMembers(settings),
    ...(hasOwnPolicy && { hasOwnPolicy }),
  };
  const inputDigest = digestOf([topic.digest, instructions, choices], 16);
  return { kind, ...topic, choices, inputDigest, framing };
}

/** The candidates that an input's ballot will have, or null if the members are to propose them. */
export function choicesFor(panel: ResolvedPanel, input: PanelInput): Choices | null {
  const kind = kindFor(panel, input);
  const choices = ASKERS[kind].choices(input, panel);
  if (choices) KINDS[kind].checkOptions?.(choices, panel.settings);
  return choices;
}

export function kindFor(panel: ResolvedPanel, input: PanelInput): KindName {
  return kindAskedBy(input, input.candidates ?? panel.choices);
}
