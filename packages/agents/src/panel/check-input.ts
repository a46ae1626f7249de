import { parse } from "@credalgraph/core/helpers";
import type { Framing } from "@credalgraph/core/internal";
import { checkCostsFit, invalidCosts, namesCandidates } from "@credalgraph/core/internal";
import type { KindName } from "@credalgraph/core/kinds";
import { checkOneKind, KINDS, kindAskedBy, withQuestion } from "@credalgraph/core/kinds";
import { z } from "zod";
import type { Topic } from "../ballot/ballot.ts";
import type { Choices } from "../ballot/choices.ts";
import { type PanelInput, PanelInputSchema, RecordRulesSchema } from "../ballot/input.ts";
import { checkQuestion, checkText } from "../ballot/question.ts";
import { digestOf } from "../digest.ts";
import { ASKERS } from "../kinds/table.ts";
import { frameInput } from "./framing.ts";
import { profileMismatch } from "./profile-fit.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";

// A graph's state has no `schema`: that name may be taken, and the schema may hold code.
const InputSchema = PanelInputSchema.extend({
  schema: z.unknown().optional(),
  ...RecordRulesSchema.shape,
});

/** A checked input. It has no choices if the question is open-ended. */
export interface CheckedInput {
  kind: KindName;
  topic: Topic;
  choices: Choices | null;
  inputDigest: string;
  framing: Framing;
}

/** Refuses bad input before any model is called. */
export function checkInput(panel: ResolvedPanel, given: PanelInput): CheckedInput {
  const input = withQuestion(given);
  parse(InputSchema, input, "invalid-input", "The panel's input");
  const { settings } = panel;
  const { instructions = settings.instructions } = input;
  if (settings.profile?.fingerprint && instructions !== settings.instructions) {
    throw profileMismatch("It was fitted with the panel's own instructions, not this question's");
  }
  checkText([instructions], "the instructions");
  checkOneKind(input);
  const kind = kindFor(panel, input);
  const topic = ASKERS[kind].topic(checkQuestion(input.question), input, instructions);
  const choices = choicesFor(panel, input);
  if (choices) checkCostsFit(settings.costs, choices);
  else if (settings.costs && namesCandidates(settings.costs)) {
    const fix = "Give candidates, or one number each for wrong and abstain";
    throw invalidCosts(`The costs name candidates, but this question has none. ${fix}.`);
  }
  const framing = frameInput(panel, input, kind, choices);
  return {
    kind,
    topic,
    choices,
    framing,
    inputDigest: digestOf([topic.digest, instructions, choices], 16),
  };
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
