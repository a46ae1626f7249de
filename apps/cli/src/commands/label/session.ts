import { printable } from "@credalgraph/core/helpers";
import { whole } from "@credalgraph/eval/internal";
import { paint, print } from "../../terminal/output.ts";
import { type Action, menuOf } from "./choices.ts";
import type { Item } from "./item.ts";
import type { LabelFile } from "./label-file.ts";

/**
 * Goes through the unlabelled questions in order. Gives the answers so far, of which a skip is an
 * empty one, or undefined if the only reply was to quit.
 */
export async function askInTurn(
  items: readonly Item[],
  labelledBefore: number,
  file: LabelFile,
  actionOn: (item: Item) => Promise<Action>,
) {
  let answers: string[] | undefined;
  for (let item = items[0]; item; item = items[answers.length]) {
    const labelled = labelledBefore + (answers?.filter(Boolean).length ?? 0);
    await print(screen(item, labelled, labelledBefore + items.length));
    const action = await actionOn(item);
    if (action === "quit") break;
    answers ??= [];
    let done = "There is nothing to undo since this command began. Edit the file instead.";
    if (action !== "undo") {
      const answer = action === "skip" ? "" : action.answer;
      file.setAnswer([item], answer);
      answers.push(answer);
      done = answer ? `Saved: ${answer}` : "Skipped.";
    } else if (answers.pop() !== undefined) {
      file.clearAnswer(items[answers.length]!);
      done = "Undone.";
    }
    await print(paint("dim", printable(done)));
  }
  return answers;
}

function screen(item: Item, labelled: number, total: number): string {
  const group = item.group === undefined ? "" : `, in group ${printable(item.group)}`;
  const heading = `${whole(labelled)} of ${whole(total)} labelled. Row ${printable(item.name)}${group}`;
  const policy = item.policy && `Policy:\n${indented(item.policy)}\nQuestion:\n`;
  const question = item.question ? indented(item.question) : "The run does not hold its question.";
  return `\n${paint("bold", heading)}\n${policy}${question}\n\n${menuOf(item)}`;
}

/** So that a question cannot pass for the menu. */
function indented(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => `| ${printable(line.replaceAll("\t", "  "))}`)
    .join("\n");
}
