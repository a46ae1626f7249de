import { on } from "node:events";
import { createInterface, emitKeypressEvents, type Key } from "node:readline";
import { PassThrough } from "node:stream";
import type { ReadStream } from "node:tty";
import { candidateMeeting } from "@credalgraph/core/text";
import { Interrupted } from "../../interruption.ts";
import { print } from "../../terminal/output.ts";
import { type Action, actionOfKey, actionOfLine, keysOf, menuOf, type Unclear } from "./choices.ts";
import type { Item } from "./item.ts";

const SAME_AS_NONE = "None of them";

/** A person at a terminal. Keys wait in one queue, so none that is typed ahead is lost. */
export function openKeyboard(terminal: ReadStream) {
  emitKeypressEvents(terminal.setRawMode(true));
  const presses = on(terminal, "keypress", { close: ["end"] });

  async function actionOn(item: Item): Promise<Action> {
    for (;;) {
      const reply = await (keysOf(item) ? readKey(item) : readLine(item));
      if (typeof reply === "string") return reply;
      if ("answer" in reply) return item.isOpenEnded ? worded(reply.answer, item) : reply;
      await print(reply.problem);
    }
  }

  /** Once the person has answered, the proposals can be shown: one may say the same in other words. */
  async function worded(answer: string, item: Item): Promise<Action> {
    const proposals = item.candidates.filter((each) => each !== item.noneOfThese).sort();
    if (proposals.length === 0 || candidateMeeting([answer], item)) return { answer };
    const choice = { ...item, candidates: [SAME_AS_NONE, ...proposals], isOpenEnded: false };
    await print(`Does one of these say the same?\n${menuOf(choice)}`);
    const action = await actionOn(choice);
    if (action === "undo") {
      await print(menuOf(item));
      return actionOn(item);
    }
    return typeof action !== "string" && action.answer === SAME_AS_NONE ? { answer } : action;
  }

  async function readKey(item: Item): Promise<Action | Unclear> {
    for (;;) {
      const press = await nextPress();
      if (!press) return "quit";
      // Enter after a key, or an arrow, means nothing.
      if (press.text?.trim() && !press.key.ctrl) return actionOfKey(press.text, item);
    }
  }

  async function readLine(item: Item): Promise<Action | Unclear> {
    const editor = createInterface({
      input: new PassThrough(),
      output: process.stdout,
      terminal: true,
    });
    let line: string | undefined;
    editor.once("line", (text) => {
      line = text;
    });
    editor.prompt();
    try {
      while (line === undefined) {
        const press = await nextPress();
        if (!press) return "quit";
        // Ctrl-Z would stop the process with the terminal still raw.
        if (!(press.key.ctrl && press.key.name === "z")) editor.write(press.text ?? "", press.key);
      }
      return actionOfLine(line, item);
    } finally {
      editor.close();
    }
  }

  /** Undefined at the end of input, which Ctrl-D also marks. */
  async function nextPress(): Promise<{ text: string | undefined; key: Key } | undefined> {
    const { done, value } = await presses.next();
    if (done) return undefined;
    const [text, key] = value as [string | undefined, Key];
    if (key.ctrl && key.name === "c") throw new Interrupted("Interrupted.");
    return key.ctrl && key.name === "d" ? undefined : { text, key };
  }

  return { actionOn, close: () => terminal.setRawMode(false).pause() };
}
