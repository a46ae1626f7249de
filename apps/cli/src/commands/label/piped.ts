import { invalidLabels } from "@credalgraph/core/helpers";
import { matchLabel } from "@credalgraph/core/text";
import { readLines } from "@credalgraph/runs/internal";
import { type Action, actionOfKey, actionOfLine, keysOf, type Unclear } from "./choices.ts";
import type { Item } from "./item.ts";

const RUN_OF_KEYS = /^[1-9suq ]+$/;

/** Replies from a pipe. A line holds an answer's text, a key, or a run of keys such as "12u1s". */
export function pipedReplies(stream: AsyncIterable<Buffer>, encoding: string) {
  const lines = readLines({ path: "The input", encoding, stream });
  let keys: string[] = [];
  let lineNumber = 0;

  async function replyTo(item: Item): Promise<Action | Unclear> {
    if (keys.length > 0) return actionOfKey(keys.shift()!, item);
    const { done, value } = await lines.next();
    if (done) return "quit";
    const line = value.text;
    lineNumber = value.number;
    if (!keysOf(item)) return actionOfLine(line, item);
    if (line.length === 1) return actionOfKey(line, item);
    const isPosition = /^\d+$/.test(line) && Number(line) <= item.candidates.length;
    if (!RUN_OF_KEYS.test(line) || isPosition || matchLabel(line, item.candidates)) {
      return actionOfLine(line, item);
    }
    keys = [...line.replaceAll(" ", "")];
    return replyTo(item);
  }

  return async (item: Item): Promise<Action> => {
    const reply = await replyTo(item);
    if (typeof reply === "string" || "answer" in reply) return reply;
    // Going on would give the later replies to the wrong rows.
    const message = `Line ${lineNumber} of the input: ${reply.problem} The labels before it are saved.`;
    throw invalidLabels(message);
  };
}
