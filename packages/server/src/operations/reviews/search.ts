import { KINDS, kindAskedBy } from "@credalgraph/core/kinds";
import { folded } from "@credalgraph/core/text";
import { type Sql, sql } from "../../store/sql.ts";
import { type Decided, decidedPages } from "../questions/decided.ts";
import type { PanelService } from "../service.ts";

/** Folded here, since a database knows the case of few letters, and escaped as all stored text is. */
const searchable = (text: string) => JSON.stringify(folded(text)).slice(1, -1);

/** All that an answered review can be found by. */
export function searchWords({ request }: Decided, answer: string): string {
  const { question, metadata } = request;
  const subject = KINDS[kindAskedBy(request, true)].subject(request);
  const written =
    typeof question === "string"
      ? question
      : question.map(({ content, tool_calls = [] }) => [
          typeof content === "string"
            ? content
            : content.map((part) => "text" in part && part.text),
          tool_calls.map((call) => call.function),
        ]);
  return searchable(valuesIn([request.id, written, subject, metadata, answer]).join(" "));
}

function valuesIn(value: unknown): unknown[] {
  if (typeof value === "string" || typeof value === "number") return [value];
  return Object.values(value ?? {}).flatMap(valuesIn);
}

/** Selects the reviews that hold every word of `search`. Their ids and their jobs' match only whole. */
export function matching(search: string): Sql {
  const holds = (word: string) =>
    sql`(strpos(search_words, ${word}) > 0 or ${word} in (id::text, job_id::text))`;
  const words = searchable(search).split(" ").filter(Boolean);
  return words.reduce((others, word) => sql`${others} and ${holds(word)}`, sql`true`);
}

/** Gives their words to the answers of format 1, which have none. */
export async function indexOldAnswers(service: PanelService): Promise<void> {
  const where = sql`search_words is null`;
  for await (const page of decidedPages(service, { where, order: "answer_place desc" })) {
    const ids = page.map(({ id }) => id);
    const words = page.map((row) => searchWords(row, row.answer!));
    await service.database.query`update credalgraph.questions set search_words = words
      from unnest(${ids}::uuid[], ${words}::text[]) as given (id, words)
      where questions.id = given.id and ${where}`;
  }
}
