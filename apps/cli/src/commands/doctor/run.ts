import { printable, quote } from "@credalgraph/core/helpers";
import { counted, money } from "@credalgraph/eval/internal";
import { EXIT } from "../../exit.ts";
import { interruptible } from "../../interruption.ts";
import { json, lines, paragraphs, print } from "../../terminal/output.ts";
import { table } from "../../terminal/table.ts";
import { loadPanels } from "../worker/panels.ts";
import { problemIn } from "./check-member.ts";
import { checkPanel, type PanelCheck } from "./check-panel.ts";
import type { DoctorFlags } from "./command.ts";

export async function run(flags: DoctorFlags): Promise<void> {
  const panels = await interruptible((signal) => checkConfig(flags, signal));
  const count = panels.flatMap(({ problems }) => problems).length;
  if (count > 0) process.exitCode = EXIT.unavailable;
  if (flags.json) return print(json({ ok: count === 0, panels }));
  const ending = count > 0 ? `Found ${counted(count, "problem")}.` : "All is well.";
  await print(paragraphs([...panels.map(showPanel), ending]));
}

async function checkConfig(flags: DoctorFlags, signal: AbortSignal): Promise<PanelCheck[]> {
  try {
    const { panel, panels = {} } = await loadPanels(flags);
    const named = Object.entries(panels).map(([name, { audit, ...options }]) =>
      checkPanel(name, options, signal),
    );
    return await Promise.all(panel ? [checkPanel(null, panel, signal), ...named] : named);
  } catch (error) {
    return [
      { name: null, members: [], profileFits: null, problems: [problemIn(error)], warnings: [] },
    ];
  }
}

function showPanel({ name, members, profileFits, problems, warnings }: PanelCheck): string {
  const columns = ["Member", "Status", "Model", "Served by", "Latency", "Cost of 1,000"];
  const rows = members.map(({ id, error, model, servedModel, latencyMs, costPer1000 }) => [
    id,
    error?.code ?? "ok",
    model ?? "–",
    servedModel ?? "–",
    latencyMs === undefined ? "–" : `${latencyMs} ms`,
    typeof costPer1000 === "number" ? money(costPer1000) : "–",
  ]);
  const isPriced = members.some(({ costPer1000 }) => costPer1000);
  const notes = [
    isPriced && "Costs are for one-line questions. For your own, use batch --dry-run.",
    profileFits && "The profile fits.",
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...problems.map(
      ({ member, code, message }) =>
        `Problem${member ? ` with ${quote(member)}` : ""} [${code}]: ${message}`,
    ),
  ];
  return lines([
    name !== null && printable(`Panel ${quote(name)}`),
    rows.length > 0 && table({ columns, rows, textColumns: 4 }),
    ...notes.map((note) => note && printable(note)),
  ]);
}
