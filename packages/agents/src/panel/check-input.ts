import {
  checkCostsFit,
  InputError,
  invalidCandidates,
  invalidCosts,
  namesCandidates,
  parse,
} from "@credalgraph/core/internal";
import { z } from "zod";
import { type Topic, topicOf } from "../ballot/ballot.ts";
import { type Choices, choicesOf } from "../ballot/candidates.ts";
import { COMPARISON_CHOICES, comparisonTopic } from "../ballot/comparison.ts";
import { type PanelInput, PanelInputSchema } from "../ballot/input.ts";
import { VERIFY_CANDIDATES } from "../ballot/names.ts";
import { checkQuestion, checkText, withLastWord } from "../ballot/question.ts";
import { invalidScale } from "../ballot/rubric.ts";
import { scoreChoices } from "../ballot/score.ts";
import { digestOf } from "../digest.ts";
import { profileMismatch } from "./profile-fit.ts";
import { recordChoices } from "./record.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";

// A graph's state has no `schema`: that name may be taken, and the schema may hold code.
const InputSchema = PanelInputSchema.extend({ schema: z.unknown().optional() });

/** A checked input. It has no choices if the question is open-ended. */
export interface CheckedInput {
  topic: Topic;
  choices: Choices | null;
  inputDigest: string;
}

/** Refuses bad input before any model is called. */
export function checkInput(panel: ResolvedPanel, input: PanelInput): CheckedInput {
  parse(InputSchema, input, "invalid-input", "The panel's input");
  const { settings } = panel;
  const { instructions = settings.instructions } = input;
  if (settings.profile?.fingerprint && instructions !== settings.instructions) {
    throw profileMismatch("It was fitted with the panel's own instructions, not this question's");
  }
  checkText([instructions], "the instructions");
  checkOneKind(input);
  const topic = topicFor(input, instructions);
  const choices = choicesFor(panel, input);
  if (choices) checkCostsFit(settings.costs, choices);
  else if (settings.costs && namesCandidates(settings.costs)) {
    const fix = "Give candidates, or one number each for wrong and abstain";
    throw invalidCosts(`The costs name candidates, but this question has none. ${fix}.`);
  }
  return { topic, choices, inputDigest: digestOf([topic.digest, instructions, choices], 16) };
}

/** The candidates that an input's ballot will have, or null if the members are to propose them. */
export function choicesFor(panel: ResolvedPanel, input: PanelInput): Choices | null {
  if (input.schema !== undefined) return recordChoices(panel, input);
  const { candidates, verify, scale, passAt, compare } = input;
  const isOpenEnded = !candidates && !scale && !panel.choices;
  const task = verify !== undefined ? "verify" : compare ? "compare" : isOpenEnded && "propose";
  if (task) for (const member of panel.members) member.checkTask?.(task);
  const hasSolver = panel.members.some(({ sampling }) => sampling);
  if (verify !== undefined) return choicesOf(VERIFY_CANDIDATES, hasSolver);
  if (compare) return COMPARISON_CHOICES;
  const listed = candidates ? choicesOf(candidates, panel.addsNoneOfThese) : panel.choices;
  const choices = scale ? scoreChoices(scale, passAt) : listed;
  if (choices) for (const member of panel.members) member.checkChoices?.(choices.levels ?? choices);
  else if (!hasSolver && !panel.members.some(({ propose }) => propose)) {
    throw invalidCandidates("Give candidates, or add a chat model or a solver to propose them.");
  }
  return choices;
}

/** Each of these fields says what the candidates are. */
function checkOneKind(input: PanelInput): void {
  const kinds = ["schema", "compare", "scale", "verify", "candidates"] as const;
  const [first, second] = kinds.filter((field) => input[field] !== undefined);
  if (second && first !== "verify") {
    throw invalidCandidates(`The input has both ${first} and ${second}. Remove one.`);
  }
  if (input.passAt !== undefined && !input.scale) {
    throw invalidScale("passAt needs a scale. Give one, such as [1, 5].");
  }
}

function topicFor(input: PanelInput, instructions: string): Topic {
  const { verify, compare } = input;
  const question = checkQuestion(input.question);
  if (compare) return comparisonTopic(question, compare, instructions);
  if (verify === undefined) return topicOf(question, instructions);
  const topic = topicOf(withLastWord(question, askingToVerify(input)), instructions);
  return { ...topic, verifying: { question, answer: verify } };
}

function askingToVerify({ verify = "", candidates }: PanelInput): string {
  if (candidates) {
    throw invalidCandidates("Verifying rules over correct and incorrect. Remove the candidates.");
  }
  if (verify.trim() === "") throw new InputError("invalid-input", "The answer to verify is empty.");
  checkText([verify], "the answer");
  return `Proposed answer: ${verify}\nIs the proposed answer correct or incorrect?`;
}
