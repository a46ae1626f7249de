import { existsSync } from "node:fs";
import type { Profile } from "@credalgraph/core";
import { isObject, parseJson, printable } from "@credalgraph/core/helpers";
import { calibrate } from "@credalgraph/eval";
import { readRun } from "@credalgraph/runs";
import { EXIT } from "../../exit.ts";
import { labelledRun } from "../../labelled-run.ts";
import { resultFile } from "../../result-file.ts";
import { note, print, warn } from "../../terminal/output.ts";
import type { CalibrateFlags } from "./command.ts";
import { describeCalibration } from "./describe-calibration.ts";

export async function run(path: string, flags: CalibrateFlags): Promise<void> {
  const { out, maxError, labels, oneLook, ...others } = flags;
  const save = await resultFile(out, "a profile", isProfile);
  const options = { ...others, ...limitOptions(maxError) };
  const calibration = oneLook
    ? await calibrate(labelledRun(path, flags), options)
    : await calibrate(readRun(path), { ...options, labels });
  for (const warning of calibration.warnings) warn(warning);
  if (calibration.profile) {
    await save(asText(calibration.profile));
    note(`Wrote ${printable(out)}. Use it with --profile, or createPanel({ profile }).`);
  } else {
    process.exitCode = EXIT.heldBack;
    note(`No profile was written${existsSync(out) ? `: ${printable(out)} is as it was` : ""}.`);
  }
  await print(describeCalibration(calibration));
}

/** A damaged profile may be replaced. A run's row may hold a profile, but is none. */
function isProfile(text: string): boolean {
  const value = parseJson(text);
  return isObject(value) ? "pool" in value : /^\{\s*"version":\s*\d+,\s*"members"/.test(text);
}

/** Indented, with each list of numbers on one line. */
function asText(profile: Profile): string {
  const text = JSON.stringify(profile, null, 2);
  return `${text.replace(/\[\n[-\d.,\s]+\]/g, (list) => list.replace(/\s/g, "").replaceAll(",", ", "))}\n`;
}

/** Beside named answers, a bare number is the limit for all the others. */
function limitOptions(limits: CalibrateFlags["maxError"] = new Map()) {
  const named = [...limits].filter(([answer]) => answer !== null);
  if (named.length === 0) return { maxError: limits.get(null) };
  return { maxError: Object.fromEntries(named), otherMaxError: limits.get(null) };
}
