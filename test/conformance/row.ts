import { setTimeout as sleep } from "node:timers/promises";
import type { PanelInput, PanelOptions } from "../../packages/agents/src/index.ts";

/** A panel, a question, and the verdict that every surface must give. */
export interface Row {
  name: string;
  /** Made afresh for each surface. Its candidates are "yes" and "no" unless it has that key. */
  panel(): PanelOptions | Promise<PanelOptions>;
  input?: Partial<PanelInput>;
  /** Matched against the verdict. */
  verdict?: object;
  /** In place of a verdict: the message with which the question is refused. */
  refusal?: RegExp;
  /** What became of each member: "ok", its error's code, or why it was skipped. */
  members?: string[];
}

/** A member that gives "yes" this probability. */
export const saying = (yes: number) => () => ({ yes, no: 1 - yes });

export function failing(): never {
  throw new Error("Down");
}

/** A member that never answers. */
export const stalling = ({ signal }) => sleep(2 ** 30, undefined, { signal });

/** A chat model whose reply is written from its prompt. */
export const chatting = (write: (prompt: string) => string) => ({
  invoke: async (messages) => ({ text: write(messages.map(({ text }) => text).join("\n")) }),
});
