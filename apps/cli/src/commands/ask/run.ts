import { InputError, LIMITS, printable } from "@credalgraph/core/helpers";
import { decodeText } from "@credalgraph/runs/internal";
import { EXIT } from "../../exit.ts";
import { interruptible } from "../../interruption.ts";
import { loadPanel } from "../../settings/panel.ts";
import { loadSchema } from "../../settings/schema.ts";
import { note, print } from "../../terminal/output.ts";
import type { AskFlags } from "./command.ts";
import { showVerdict } from "./show-verdict.ts";

const EXIT_BY_STATUS = {
  accept: EXIT.done,
  abstain: EXIT.heldBack,
  clarify: EXIT.heldBack,
  unavailable: EXIT.unavailable,
};

const RULES_OVER = {
  verify: "correct and incorrect",
  scale: "its levels",
  compare: "a, b and tie",
};

export async function run(argument: string, flags: AskFlags): Promise<void> {
  const { verify, scale, passAt } = flags;
  const own = (["verify", "scale", "compare"] as const).find((flag) => flags[flag] !== undefined);
  if (own && (flags.candidate || flags.noneOfThese)) {
    const message = `--${own} rules over ${RULES_OVER[own]}. Remove -c and --none-of-these.`;
    throw new InputError("invalid-candidates", message);
  }
  const compare = flags.compare && responsesOf(flags.compare);
  const record = await loadSchema(flags);
  const panel = await loadPanel(flags);
  const question = argument === "-" ? await readStdin(flags.encoding) : argument;
  const verdict = await interruptible((signal) =>
    panel.invoke({ question, verify, scale, passAt, compare, ...record }, { signal }),
  );
  process.exitCode = EXIT_BY_STATUS[verdict.status];
  const columns = process.stdout.columns || 100;
  await print(flags.json ? printable(JSON.stringify(verdict)) : showVerdict(verdict, columns));
}

function responsesOf([a, b, more]: string[]) {
  if (b !== undefined && more === undefined) return { a: a!, b };
  throw new InputError("invalid-input", "Give --compare twice: response a, and then response b.");
}

async function readStdin(encoding = "utf-8"): Promise<string> {
  if (process.stdin.isTTY) note("Type the question, then press Ctrl-D.");
  let text = "";
  for await (const chunk of decodeText(process.stdin, { path: "The question", encoding })) {
    text += chunk;
    // That is enough for the panel to refuse it, and the input may never end.
    if (text.length > LIMITS.textBytes) return text;
  }
  return text.trim();
}
