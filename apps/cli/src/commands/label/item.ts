import { isObject } from "@credalgraph/core/helpers";
import type { Spec } from "@credalgraph/core/internal";
import { specOf } from "@credalgraph/core/internal";
import { kindOf } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";

/** What a person needs to label a row. It holds no report, verdict, baseline or metadata. */
export interface Item extends Spec, Pick<RunRow, "candidates" | "noneOfThese" | "merged"> {
  /** Its id in the file of labels. */
  name: string;
  /** Empty if the run does not hold it. */
  question: string;
  /** Then the candidates are the members' own answers, and would give the verdict away. */
  isOpenEnded: boolean;
}

export function itemOf(row: RunRow & { name: string }): Item {
  const { name, question = "", candidates, noneOfThese = null, merged } = row;
  const asked = Array.isArray(question) ? question.map(messageText).join("\n\n") : textOf(question);
  return {
    name,
    question: [asked, ...kindOf(row).describe(row)].join("\n\n"),
    isOpenEnded: kindOf(row).isProposed || candidates.length === 0,
    candidates,
    noneOfThese,
    merged,
    ...specOf(row),
  };
}

/** A message in any of the forms that LangChain takes or saves. */
function messageText(message: unknown): string {
  if (Array.isArray(message)) return `${message[0]}: ${textOf(message[1])}`;
  if (!isObject(message)) return textOf(message);
  const { role, type, content, tool_calls } = isObject(message.kwargs) ? message.kwargs : message;
  const savedAs = Array.isArray(message.id) ? message.id.at(-1) : undefined;
  const calls = Array.isArray(tool_calls) ? tool_calls.map((call) => JSON.stringify(call)) : [];
  const said = [textOf(content ?? ""), ...calls].filter(Boolean).join("\n");
  return `${role ?? type ?? savedAs ?? "user"}: ${said}`;
}

function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(textOf).join("\n");
  if (!isObject(content) || typeof content.type !== "string") return JSON.stringify(content);
  if (typeof content.text === "string") return content.text;
  const source = content.image_url ?? content.url;
  const url = isObject(source) ? source.url : source;
  return /^https?:/.test(String(url)) ? `[${content.type}: ${url}]` : `[${content.type}]`;
}
