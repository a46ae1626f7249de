import { accept, type Reading, refuse } from "@credalgraph/core/text";
import type { Topic } from "../ballot/ballot.ts";
import { materialOf, promptFor } from "../ballot/prompt.ts";
import { readAnswers } from "../replies/index.ts";

const MOST_ANSWERS = 5;
const LONGEST_ANSWER = 300;

/** Asks for the answers that a member thinks could be right (the paper's appendix A.2). */
export function promptForList(topic: Topic) {
  return promptFor(topic, {
    task: [
      `List the answers to the question that could be right: at most ${MOST_ANSWERS}, likeliest first.`,
      "If it can be read in several ways, cover each reading.",
      "Keep each answer as short as it can be, with no explanation, and give none twice.",
    ].join(" "),
    format:
      'Reply with one JSON object and nothing else, in this form:\n{"answers": [<answer>, …]}',
  });
}

export function readProposal(reply: string, topic: Topic): Reading<string[]> {
  const reading = readAnswers(reply, materialOf(topic));
  return reading.ok ? checkProposal(reading.value) : reading;
}

export function checkProposal(given: unknown): Reading<string[]> {
  if (!Array.isArray(given) || given.some((answer) => typeof answer !== "string")) {
    return refuse("Return a list of answers, as text.");
  }
  const answers = given
    .map((answer: string) => answer.trim())
    .filter(Boolean)
    .slice(0, MOST_ANSWERS);
  if (answers.every(({ length }) => length <= LONGEST_ANSWER)) return accept(answers);
  return refuse(`Give an answer, and keep each under ${LONGEST_ANSWER} characters.`);
}
