import { printable } from "@credalgraph/core/helpers";
import { whole } from "@credalgraph/eval/internal";
import { paint, print } from "../../terminal/output.ts";
import { type Action, menuOf } from "./choices.ts";
import type { Item } from "./item.ts";
import type { LabelFile } from "./label-file.ts";

export interface Replies {
  actionOn(item: Item): Promise<Action>;
  close(): void;
}

/** One sitting, which goes through the unlabelled questions in order. */
export class Session {
  readonly total: number;
  labelled: number;
  skipped = 0;
  /** Whether there was no reply but to quit. */
  isUntouched = true;
  readonly #items: readonly Item[];
  readonly #file: LabelFile;
  readonly #history: ("answer" | "skip")[] = [];

  constructor(items: readonly Item[], labelled: number, file: LabelFile) {
    [this.#items, this.labelled, this.#file] = [items, labelled, file];
    this.total = labelled + items.length;
  }

  /** The questions that have had no reply. */
  get left(): Item[] {
    return this.#items.slice(this.#history.length);
  }

  async run(replies: Replies): Promise<void> {
    for (let item = this.#items[0]; item; item = this.#items[this.#history.length]) {
      await print(this.#screen(item));
      const action = await replies.actionOn(item);
      if (action === "quit") return;
      this.isUntouched = false;
      await print(paint("dim", printable(this.#apply(action, item))));
    }
  }

  /** Returns what it did. */
  #apply(action: Exclude<Action, "quit">, item: Item): string {
    if (action === "undo") return this.#undo();
    if (action === "skip") {
      this.#file.addBlanks([item]);
      this.#history.push("skip");
      this.skipped++;
      return "Skipped.";
    }
    this.#file.setAnswer(item, action.answer);
    this.#history.push("answer");
    this.labelled++;
    return `Saved: ${action.answer}`;
  }

  #undo(): string {
    const last = this.#history.pop();
    if (!last) return "There is nothing to undo since this command began. Edit the file instead.";
    this.#file.clearAnswer(this.#items[this.#history.length]!);
    if (last === "skip") this.skipped--;
    else this.labelled--;
    return "Undone.";
  }

  #screen(item: Item): string {
    const group = item.group === undefined ? "" : `, in group ${printable(item.group)}`;
    const heading = `${whole(this.labelled)} of ${whole(this.total)} labelled. Row ${printable(item.name)}${group}`;
    const policy = item.policy && `Policy:\n${indented(item.policy)}\nQuestion:\n`;
    const question = item.question
      ? indented(item.question)
      : "The run does not hold its question.";
    return `\n${paint("bold", heading)}\n${policy}${question}\n\n${menuOf(item)}`;
  }
}

/** So that a question cannot pass for the menu. */
function indented(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => `| ${printable(line.replaceAll("\t", "  "))}`)
    .join("\n");
}
