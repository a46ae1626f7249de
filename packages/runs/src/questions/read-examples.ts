import { NONE_OF_THESE } from "@credalgraph/core/internal";
import { folded, matchLabel } from "@credalgraph/core/text";
import { invalidQuestions } from "./columns.ts";
import type { QuestionFileOptions } from "./options.ts";
import type { Question } from "./question.ts";
import { readQuestions } from "./read-questions.ts";

/**
 * An embedding member's `examples`, from a question file in which every row has an answer. Labels
 * that differ only in case or spacing are one, spelled as in the first row that has it.
 *
 * @example
 * const examples = await readExamples("examples.csv", { columns: { question: "Message" } });
 * createPanel({ members: { a: { model: embeddings, examples }, … }, candidates: Object.keys(examples) });
 */
export async function readExamples(
  path: string,
  { columns, encoding }: Pick<QuestionFileOptions, "columns" | "encoding"> = {},
): Promise<Record<string, string[]>> {
  const groups = new Map<string, [label: string, messages: string[]]>();
  const rows = readQuestions(path, { columns: { answer: "answer", ...columns }, encoding, check });
  for await (const { question, answers } of rows) {
    const label = matchLabel(answers[0]!, [NONE_OF_THESE]) ?? answers[0]!;
    const group = groups.get(folded(label)) ?? [label, []];
    group[1].push(question as string);
    groups.set(folded(label), group);
  }
  return Object.fromEntries(groups.values());
}

function check({ question, answers }: Question): void {
  if (typeof question !== "string") throw invalidQuestions("Give an example as text.");
  if (answers.length === 1) return;
  throw invalidQuestions('An example needs one answer. If no label fits, write "None of these".');
}
