import { createInterface, type Interface } from "node:readline";
import { Readable } from "node:stream";
import { InputError } from "@credalgraph/core/helpers";
import { matchLabel } from "@credalgraph/core/text";
import { decodeText } from "@credalgraph/runs/internal";
import { type Action, actionOfKey, actionOfLine, keysOf, type Unclear } from "./choices.ts";
import type { Item } from "./item.ts";
import type { Replies } from "./session.ts";

const RUN_OF_KEYS = /^[1-9suq ]+$/;

/** Replies from a pipe. A line holds an answer's text, a key, or a run of keys such as "12u1s". */
export class Piped implements Replies {
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;
  #keys: string[] = [];
  #lineNumber = 0;

  constructor(input: Readable, encoding: string) {
    this.#reader = createInterface({
      input: Readable.from(decodeText(input, { path: "The input", encoding })),
    });
    this.#lines = this.#reader[Symbol.asyncIterator]();
  }

  async actionOn(item: Item): Promise<Action> {
    const reply = await this.#replyTo(item);
    if (typeof reply === "string" || "answer" in reply) return reply;
    // Going on would give the later replies to the wrong rows.
    const message = `Line ${this.#lineNumber} of the input: ${reply.problem} The labels before it are saved.`;
    throw new InputError("invalid-labels", message);
  }

  close(): void {
    this.#reader.close();
  }

  async #replyTo(item: Item): Promise<Action | Unclear> {
    if (this.#keys.length > 0) return actionOfKey(this.#keys.shift()!, item);
    const line = await this.#line();
    if (line === undefined) return "quit";
    if (!keysOf(item)) return actionOfLine(line, item);
    if (line.length === 1) return actionOfKey(line, item);
    const isPosition = /^\d+$/.test(line) && Number(line) <= item.candidates.length;
    if (!RUN_OF_KEYS.test(line) || isPosition || matchLabel(line, item.candidates)) {
      return actionOfLine(line, item);
    }
    this.#keys = [...line.replaceAll(" ", "")];
    return this.#replyTo(item);
  }

  async #line(): Promise<string | undefined> {
    for (;;) {
      const { done, value } = await this.#lines.next();
      if (done) return undefined;
      this.#lineNumber++;
      if (value.trim()) return value.trim();
    }
  }
}
