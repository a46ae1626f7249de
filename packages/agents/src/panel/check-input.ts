import { InputError, invalidCandidates, parse } from "@credalgraph/core/internal";
import { type Topic, topicOf } from "../ballot/ballot.ts";
import { type Choices, choicesOf } from "../ballot/candidates.ts";
import { type PanelInput, PanelInputSchema } from "../ballot/input.ts";
import { VERIFY_CANDIDATES } from "../ballot/names.ts";
import { checkQuestion, checkText, withLastWord } from "../ballot/question.ts";
import { digestOf } from "../digest.ts";
import { profileMismatch } from "./profile-fit.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";

/** A checked input. It has no choices if the question is open-ended. */
export interface CheckedInput {
  topic: Topic;
  choices: Choices | null;
  inputDigest: string;
}

/** Refuses bad input before any model is called. */
export function checkInput(panel: ResolvedPanel, input: PanelInput): CheckedInput {
  parse(PanelInputSchema, input, "invalid-input", "The panel's input");
  const { settings } = panel;
  const { instructions = settings.instructions } = input;
  if (settings.profile?.fingerprint && instructions !== settings.instructions) {
    throw profileMismatch("It was fitted with the panel's own instructions, not this question's");
  }
  checkText([instructions], "the instructions");
  const question = checkQuestion(input.question);
  const { verify } = input;
  const topic =
    verify === undefined
      ? topicOf(question, instructions)
      : {
          ...topicOf(withLastWord(question, askingToVerify(input)), instructions),
          verifying: { question, answer: verify },
        };
  const choices = choicesFor(panel, input);
  return { topic, choices, inputDigest: digestOf([topic.digest, instructions, choices], 16) };
}

/** The candidates that an input's ballot will have, or null if the members are to propose them. */
export function choicesFor(
  panel: ResolvedPanel,
  { candidates, verify }: PanelInput,
): Choices | null {
  const isOpenEnded = !candidates && !panel.choices;
  const task = verify !== undefined ? "verify" : isOpenEnded && "propose";
  if (task) for (const member of panel.members) member.checkTask?.(task);
  if (verify !== undefined) return choicesOf(VERIFY_CANDIDATES, false);
  const choices = candidates ? choicesOf(candidates, panel.addsNoneOfThese) : panel.choices;
  if (choices) for (const member of panel.members) member.checkChoices?.(choices);
  else if (!panel.members.some(({ propose }) => propose)) {
    throw invalidCandidates("Give candidates, or add a chat model that can propose them.");
  }
  return choices;
}

function askingToVerify({ verify = "", candidates }: PanelInput): string {
  if (candidates) {
    throw invalidCandidates("Verifying rules over correct and incorrect. Remove the candidates.");
  }
  if (verify.trim() === "") throw new InputError("invalid-input", "The answer to verify is empty.");
  checkText([verify], "the answer");
  return `Proposed answer: ${verify}\nIs the proposed answer correct or incorrect?`;
}
