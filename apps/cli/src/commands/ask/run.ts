import { createPanel } from "@credalgraph/agents";
import { invalidCandidates, invalidInput } from "@credalgraph/core/helpers";
import { EXIT } from "../../exit.ts";
import { interruptible } from "../../interruption.ts";
import { loadPanelOptions } from "../../settings/panel.ts";
import { loadSchema } from "../../settings/schema.ts";
import { json, print } from "../../terminal/output.ts";
import type { AskFlags } from "./command.ts";
import { readInput } from "./read-input.ts";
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
  ground: "supported, unsupported and no claim",
};

export async function run(argument: string, flags: AskFlags): Promise<void> {
  const { verify, scale, passAt } = flags;
  const [own, ruledOver] = Object.entries(RULES_OVER).find(([flag]) => flag in flags) ?? [];
  if (own && (flags.candidate || flags.noneOfThese)) {
    throw invalidCandidates(`--${own} rules over ${ruledOver}. Remove -c and --none-of-these.`);
  }
  const compare = flags.compare && responsesOf(flags.compare);
  const record = await loadSchema(flags);
  const panel = createPanel(await loadPanelOptions(flags));
  const asked = await readInput(argument, flags);
  const verdict = await interruptible((signal) =>
    panel.invoke({ ...asked, verify, scale, passAt, compare, ...record }, { signal }),
  );
  process.exitCode = EXIT_BY_STATUS[verdict.status];
  const columns = process.stdout.columns || 100;
  await print(flags.json ? json(verdict) : showVerdict(verdict, columns));
}

function responsesOf([a, b, more]: string[]) {
  if (b !== undefined && more === undefined) return { a: a!, b };
  throw invalidInput("Give --compare twice: response a, and then response b.");
}
