import { InputError, LIMITS, printable } from "@credalgraph/core/internal";
import { decodeText } from "@credalgraph/runs/internal";
import { EXIT } from "../../exit.ts";
import { interruptible } from "../../interruption.ts";
import { loadPanel } from "../../settings/panel.ts";
import { note, print } from "../../terminal/output.ts";
import type { AskFlags } from "./command.ts";
import { showVerdict } from "./show-verdict.ts";

const EXIT_BY_STATUS = {
  accept: EXIT.done,
  abstain: EXIT.heldBack,
  clarify: EXIT.heldBack,
  unavailable: EXIT.unavailable,
};

export async function run(argument: string, flags: AskFlags): Promise<void> {
  const { verify } = flags;
  if (verify !== undefined && (flags.candidate || flags.noneOfThese)) {
    const message = "--verify rules over correct and incorrect. Remove -c and --none-of-these.";
    throw new InputError("invalid-candidates", message);
  }
  const panel = await loadPanel(flags);
  const question = argument === "-" ? await readStdin() : argument;
  const verdict = await interruptible((signal) =>
    verify === undefined
      ? panel.invoke({ question }, { signal })
      : panel.verify({ question, answer: verify }, { signal }),
  );
  process.exitCode = EXIT_BY_STATUS[verdict.status];
  const columns = process.stdout.columns || 100;
  await print(flags.json ? printable(JSON.stringify(verdict)) : showVerdict(verdict, columns));
}

async function readStdin(): Promise<string> {
  if (process.stdin.isTTY) note("Type the question, then press Ctrl-D.");
  let text = "";
  for await (const chunk of decodeText(process.stdin, "The question")) {
    text += chunk;
    // That is enough for the panel to refuse it, and the input may never end.
    if (text.length > LIMITS.textBytes) return text;
  }
  return text.trim();
}
