// Several decision questions as the fields of one record, so that each member is called once.

import type { Verdict } from "@credalgraph/core";
import { InputError } from "@credalgraph/core/helpers";
import type { PanelInput } from "../ballot/input.ts";
import type { QuestionContent } from "../ballot/question.ts";
import type { Panel } from "../create-panel.ts";
import type { Form } from "./forms.ts";

interface Asked {
  form: Form;
  /** What the question adds to the panel's instructions. */
  instructions: string;
}

/** By place, since a question's id is the caller's own, and may be any text. */
const fieldName = (index: number) => `question ${index + 1}`;

/** Undefined where the questions must be asked one by one. */
export function inputForAll(
  panel: Panel,
  question: QuestionContent,
  asked: readonly Asked[],
): PanelInput | undefined {
  // A profile was fitted to single questions. Functions and log-probabilities rate one list at a time.
  const areVerbal = panel.settings.members.every(({ elicit }) => elicit === "verbal");
  if (asked.length < 2 || panel.settings.profile || !areVerbal) return undefined;
  const fields = asked.map(({ form, instructions }, index) => {
    const anyOf = form.options.map(([candidate, description]) => ({
      const: candidate,
      description,
    }));
    return [fieldName(index), { description: instructions, anyOf }] as const;
  });
  const schema = {
    type: "object",
    properties: Object.fromEntries(fields),
    required: fields.map(([name]) => name),
  };
  try {
    panel.check({ question, schema });
    return { question, schema };
  } catch (error) {
    // Another method, or more than a schema may hold.
    if (InputError.isInstance(error)) return undefined;
    throw error;
  }
}

export function verdictOnEach({ fields }: Verdict, asked: readonly unknown[]): Verdict[] {
  return asked.map((_, index) => fields![fieldName(index)]!);
}
