import { accept, type Reading } from "@credalgraph/core/text";
import { withoutThinking } from "../thinking.ts";
import { decoded, findJson } from "./json.ts";
import { withoutFences } from "./text.ts";
import type { Block } from "./value.ts";

export type ParsedReply = {
  text: string;
  blocks: Block[];
  /** Whether the reply is this block and nothing else, fences aside. */
  isAll: (block: Pick<Block, "start" | "end">) => boolean;
};

/** What a reply says outside its think blocks, and the JSON within that. */
export function parseReply(
  reply: string,
  normalise = (text: string) => text,
): Reading<ParsedReply> {
  const visible = withoutThinking(reply);
  if (!visible.ok) return visible;
  const text = decoded(normalise(visible.value));
  const json = findJson(text);
  if (!json.ok) return json;
  const { length } = withoutFences(text);
  return accept({ text, blocks: json.value, isAll: ({ start, end }) => end - start >= length });
}
