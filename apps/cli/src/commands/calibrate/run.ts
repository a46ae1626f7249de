import { existsSync } from "node:fs";
import type { Profile } from "@credalgraph/core";
import { printable } from "@credalgraph/core/helpers";
import type { AnswerResult, Calibration } from "@credalgraph/eval";
import { calibrate } from "@credalgraph/eval";
import {
  answerName,
  counted,
  decimal,
  percent,
  promiseOf,
  weightOf,
  whole,
} from "@credalgraph/eval/internal";
import { readRun } from "@credalgraph/runs";
import { EXIT } from "../../exit.ts";
import { labelledRun } from "../../labelled-run.ts";
import { resultFile } from "../../result-file.ts";
import { note, print } from "../../terminal/output.ts";
import { table } from "../../terminal/table.ts";
import type { CalibrateFlags } from "./command.ts";
import { describeCascade, describeReference } from "./describe-cascade.ts";
import { limitOptions } from "./error-limits.ts";

export async function run(
  path: string,
  { out, maxError, labels, oneLook, ...others }: CalibrateFlags,
): Promise<void> {
  const save = await resultFile(out, "a profile", isProfile);
  const options = { ...others, ...limitOptions(maxError) };
  const calibration = oneLook
    ? await calibrate(labelledRun(path, { ...others, labels }), options)
    : await calibrate(readRun(path), { ...options, labels });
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

export function summary(calibration: Calibration): string {
  const { profile, heldOut, rows, groups, answers } = calibration;
  const [tested, unit] = groups
    ? [groups.heldOut, "held-out group"]
    : [rows.heldOut, "held-out row"];
  const leftOut = [
    rows.repeated > 0 &&
      `Left out: ${counted(rows.repeated, "row")} whose question or id came up before.`,
    rows.unlabelled > 0 && `Left out: ${counted(rows.unlabelled, "row")} with no right answer.`,
  ].filter(Boolean);
  if (!profile) return [calibration.shortfall.message, ...leftOut].join("\n");
  if (profile.cascade?.reference) return describeReference(calibration);

  const { certificate, gate, members, pool } = profile;
  const biases = pool.labels
    ? `, with a bias for each of ${counted(pool.labels.length, "label")}`
    : "";
  const acceptedAt = (
    minLower: number,
    { accepted, errors }: NonNullable<typeof heldOut>,
    as = "",
  ) =>
    `At minLower ${minLower} the gate accepted ${as}${whole(accepted)} of ${counted(tested, unit)} (${percent(accepted / tested)}), and ${percent(errors / accepted)} of those were wrong.`;
  const answerLine = (result: AnswerResult) =>
    result.heldOut
      ? acceptedAt(result.minLower, result.heldOut, `${answerName(result.answer)} on `)
      : `Never accepted: ${answerName(result.answer)}. ${result.shortfall.message}`;
  const outcome =
    certificate && heldOut
      ? [
          `Certified: ${promiseOf(certificate)}.`,
          ...(answers?.map(answerLine) ?? [acceptedAt(gate.minLower, heldOut)]),
          ...(heldOut.rows === undefined
            ? []
            : [
                `In all it accepted ${whole(heldOut.rows)} of their ${counted(rows.heldOut, "row")} (${percent(heldOut.rows / rows.heldOut)}).`,
              ]),
        ]
      : [
          profile.coverage === undefined
            ? "Not certified: add --max-error for a promise."
            : `At minLower ${gate.minLower} the gate accepts the surest ${percent(profile.coverage)} of the run. No error rate is promised: for that, label some rows and give --max-error.`,
        ];
  if (profile.method) return [...outcome, ...leftOut].join("\n");
  const source = profile.uncalibrated
    ? " by the members' agreement, with no label. The profile's numbers rank questions, and are not probabilities"
    : biases;
  const weights = members.map((id) => [id, decimal(weightOf(profile, id), 2)]);
  return [
    ...outcome,
    `Fitted on ${counted(rows.fitted, "row")}${source}.`,
    ...leftOut,
    "",
    profile.cascade ? describeCascade(profile) : table(["Member to ask", "Weight"], weights),
  ].join("\n");
}
