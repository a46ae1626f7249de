import { warn } from "@credalgraph/agents/offline";
import { cached, invalidQuestions, quote } from "@credalgraph/core/helpers";
import { NONE_OF_THESE } from "@credalgraph/core/internal";
import { folded, matchLabel } from "@credalgraph/core/text";
import type { QuestionFileOptions } from "./options.ts";
import type { Question } from "./question.ts";
import { readQuestions } from "./read-questions.ts";

const AROUND_A_LABEL = /^["'“‘]|[ .,;:。"'”’]{1,4}$/g;

/**
 * An embedding member's `examples`, from a question file in which every row has an answer. Labels
 * that differ only in case, spacing, quotes or a closing mark are one, in its first shortest spelling.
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
    const key = folded(label).replace(AROUND_A_LABEL, "") || label;
    const group = cached(groups, key, (): [string, string[]] => [label, []]);
    if (label.length < group[0].length) group[0] = label;
    group[1].push(question as string);
  }
  warnOfTwins([...groups.values()].map(([label]) => label));
  return Object.fromEntries(groups.values());
}

/** "card_fee" and "card fee", or "1" and "1.0", may be two labels, but are more often a slip. */
function warnOfTwins(labels: readonly string[]): void {
  const seen = new Map<string, string>();
  for (const label of labels) {
    const key = folded(label)
      .normalize("NFD")
      .replace(/(?<=\d)\.0+$|[\s_/!?-]|[\u0300-\u036f]/g, "");
    const twin = seen.get(key);
    seen.set(key, label);
    if (twin === undefined) continue;
    warn(
      "question-file",
      `${quote(twin)} and ${quote(label)} are two labels. If they are one, spell them alike.`,
    );
  }
}

function check({ question, answers }: Question): void {
  if (typeof question !== "string") throw invalidQuestions("Give an example as text.");
  if (answers.length === 1) return;
  throw invalidQuestions('An example needs one answer. If no label fits, write "None of these".');
}
