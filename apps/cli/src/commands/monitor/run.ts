import { printable, quote } from "@credalgraph/core/helpers";
import { type Alarm, type Monitoring, monitor } from "@credalgraph/eval";
import { counted, percent, whole } from "@credalgraph/eval/internal";
import { EXIT } from "../../exit.ts";
import { labelledRun } from "../../labelled-run.ts";
import { readProfile } from "../../settings/config.ts";
import { json, paint, print, warn } from "../../terminal/output.ts";
import type { MonitorFlags } from "./command.ts";

export async function run(path: string, flags: MonitorFlags): Promise<void> {
  const profile = await readProfile(flags.profile);
  const { panel, groupBy } = flags;
  const found = await monitor(labelledRun(path, flags), { profile, panel, groupBy });
  // Set first, so that it stands even if the reader of stdout leaves early.
  if (found.alarm) process.exitCode = EXIT.heldBack;
  for (const warning of found.warnings) warn(warning);
  await print(flags.json ? json(found) : summary(found));
}

function summary({ alarms, rows, checked, certificate }: Monitoring): string {
  const { accepted, wrong } = checked;
  const fault = certificate?.reference === undefined ? "wrong" : "unlike the reference's";
  const read = `${alarms.length > 0 ? "Read" : "No alarm in"} ${counted(rows, "row")}.`;
  const unit = certificate?.groupBy
    ? `${counted(accepted, "group")} with an accepted answer`
    : counted(accepted, "accepted answer");
  const error = `Checked ${unit}: ${whole(wrong)} ${fault} (${percent(wrong / accepted)}).`;
  return [...alarms.map(describe), accepted > 0 ? `${read} ${error}` : read].join("\n\n");
}

function describe({ kind, id, time, message }: Alarm): string {
  const heading = `Alarm (${kind}) at row ${quote(id)}${time === undefined ? "" : `, ${time}`}`;
  return `${paint("red", printable(heading))}\n${printable(message)}`;
}
