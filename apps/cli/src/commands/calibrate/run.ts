import { existsSync } from "node:fs";
import type { Profile } from "@credalgraph/core";
import { printable } from "@credalgraph/core/internal";
import { calibrate } from "@credalgraph/eval";
import { readRun } from "@credalgraph/runs";
import { EXIT } from "../../exit.ts";
import { resultFile } from "../../result-file.ts";
import { note, print } from "../../terminal/output.ts";
import type { CalibrateFlags } from "./command.ts";
import { summary } from "./summary.ts";

export async function run(path: string, { out, ...options }: CalibrateFlags): Promise<void> {
  const save = await resultFile(out, "a profile", isProfile);
  const calibration = await calibrate(readRun(path), options);
  for (const warning of calibration.warnings) note(`Warning: ${printable(warning)}`);
  if (calibration.profile) {
    await save(asText(calibration.profile));
    note(`Wrote ${printable(out)}. Use it with --profile, or createPanel({ profile }).`);
  } else {
    process.exitCode = EXIT.heldBack;
    note(`No profile was written${existsSync(out) ? `: ${printable(out)} is as it was` : ""}.`);
  }
  await print(summary(calibration));
}

/** A damaged profile may be replaced. A run's row may hold a profile, but is none. */
function isProfile(text: string): boolean {
  try {
    return "pool" in JSON.parse(text);
  } catch {
    return /^\{\s*"version":\s*\d+,\s*"members"/.test(text);
  }
}

/** Indented, with each list of numbers on one line. */
function asText(profile: Profile): string {
  const text = JSON.stringify(profile, null, 2);
  return `${text.replace(/\[\n[-\d.,\s]+\]/g, (list) => list.replace(/\s/g, "").replaceAll(",", ", "))}\n`;
}
