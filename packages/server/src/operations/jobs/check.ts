import { setImmediate as otherWork } from "node:timers/promises";
import { InputError, quote } from "@credalgraph/core/internal";
import { located } from "@credalgraph/runs/internal";
import { type Input, inputOf, type Request, rightLabel } from "../questions/input.ts";
import type { Service } from "../service.ts";
import type { NewJob } from "./schemas.ts";

/** Refuses the whole job, before anything is stored or asked, if one question is faulty. */
export async function checkJob(service: Service, { questions }: NewJob): Promise<Request[]> {
  const requests = new Map<string, Request>();
  for (const [index, question] of questions.entries()) {
    if (index % 1000 === 999) await otherWork();
    const id = String(question.id ?? index + 1);
    try {
      if (requests.has(id)) {
        throw new InputError("invalid-input", "The id is taken. Give each question its own.");
      }
      const input = inputOf(question);
      service.panel.check(input);
      const answer = checkAnswer(service, input, question.answer?.toString());
      requests.set(id, { ...input, id, answer, baseline: question.baseline?.toString() });
    } catch (error) {
      throw located(`Question ${index + 1}, id ${quote(id)}`, error);
    }
  }
  return [...requests.values()];
}

/** With the option `noneOfThese`, an answer that is off the list means that candidate. */
function checkAnswer({ panel, panelOptions }: Service, input: Input, answer: string | undefined) {
  if (answer === undefined) return undefined;
  const { candidates = [], noneOfThese } = { ...panel.choicesFor(input) };
  return rightLabel(answer, {
    candidates,
    noneOfThese: panelOptions.noneOfThese ? noneOfThese : null,
  });
}
