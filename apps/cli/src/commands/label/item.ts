import { fieldsOf, quote } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { isRecord } from "@credalgraph/runs/internal";

/** What a person needs to label a row. It holds no report, verdict, baseline or metadata. */
export interface Item extends Pick<RunRow, "candidates" | "noneOfThese" | "merged" | "schema"> {
  /** Its id in the file of labels. */
  name: string;
  /** Empty if the run does not hold it. */
  question: string;
  /** Then the candidates are the members' own answers, and would give the verdict away. */
  isOpenEnded: boolean;
}

export function itemOf(row: RunRow & { name: string }): Item {
  const { name, question = "", candidates, noneOfThese = null, merged, schema } = row;
  const asked = Array.isArray(question) ? question.map(messageText).join("\n\n") : textOf(question);
  return {
    name,
    question: [asked, ...subjectOf(row)].join("\n\n"),
    isOpenEnded: Boolean(row.openEnded) || candidates.length === 0,
    candidates,
    noneOfThese,
    merged,
    schema,
  };
}

/** What the panel was asked to rule on, beside the question. */
function subjectOf({ verify, compare, rubric, schema }: RunRow): string[] {
  const fields = schema && fieldsOf(schema).map(({ name }) => `${quote(name)}: …`);
  if (fields) return [`The record, as JSON, with null for not stated: {${fields.join(", ")}}`];
  if (verify !== undefined) return [`The answer to rule on: ${verify}`];
  if (compare) return [`Response a: ${compare.a}`, `Response b: ${compare.b}`, "Which is better?"];
  if (rubric?.passAt === undefined) return [];
  const { levels, passAt } = rubric;
  return [`On a scale from ${levels[0]} to ${levels.at(-1)}, it passes at ${passAt}.`];
}

/** A message in any of the forms that LangChain takes or saves. */
function messageText(message: unknown): string {
  if (Array.isArray(message)) return `${message[0]}: ${textOf(message[1])}`;
  if (!isRecord(message)) return textOf(message);
  const { role, type, content, tool_calls } = isRecord(message.kwargs) ? message.kwargs : message;
  const savedAs = Array.isArray(message.id) ? message.id.at(-1) : undefined;
  const calls = Array.isArray(tool_calls) ? tool_calls.map((call) => JSON.stringify(call)) : [];
  const said = [textOf(content ?? ""), ...calls].filter(Boolean).join("\n");
  return `${role ?? type ?? savedAs ?? "user"}: ${said}`;
}

function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(textOf).join("\n");
  if (!isRecord(content) || typeof content.type !== "string") return JSON.stringify(content);
  if (typeof content.text === "string") return content.text;
  const source = content.image_url ?? content.url;
  const url = isRecord(source) ? source.url : source;
  return /^https?:/.test(String(url)) ? `[${content.type}: ${url}]` : `[${content.type}]`;
}
