import { isDeepStrictEqual } from "node:util";
import type { PanelSettings } from "@credalgraph/agents";
import { identityOf } from "@credalgraph/agents/offline";
import { InputError, printable, quote, quoteSome } from "@credalgraph/core/helpers";
import { nextMembers, reopened, specOf } from "@credalgraph/core/internal";
import { CELL_NAMES } from "@credalgraph/core/kinds";
import type { Question } from "../questions/question.ts";
import { type StoredRow, storedRow } from "../rows/run-row.ts";
import { inputOf, type Job } from "./job.ts";

/** One run holds one panel's reports, or what is measured on it means nothing. */
export function checkSamePanel({ panel, options }: Job, row: StoredRow): void {
  const { instructions = panel.settings.instructions } = row;
  const changed = changedSettings(row.panel, { ...panel.settings, instructions });
  if (changed.length === 0) return;
  const isOnlyTheDecision = changed.every((name) =>
    ["gate", "quorum", "costs", "onLapse"].includes(name),
  );
  const otherwise = isOnlyTheDecision ? "decide again with replay" : "choose another --out";
  throw new InputError(
    "panel-changed",
    `The panel has changed since ${printable(options.out)} was begun, in: ${printable(changed.join(", "))}. Restore that, or ${otherwise}.`,
  );
}

/** The names of the settings in which a panel differs from a recorded one. */
export function changedSettings(recorded: PanelSettings, present: PanelSettings): string[] {
  const [then, now] = [essence(recorded), essence(present)];
  const changed = Object.keys({ ...then, ...now }).filter(
    (name) => !isDeepStrictEqual(then[name], now[name]),
  );
  return changed.includes("members") ? changed : [...changed, ...movedMembers(recorded, present)];
}

/** Neither prices nor the order of members shape a report. */
function essence(settings: PanelSettings): Record<string, unknown> {
  const members =
    settings.members && identityOf(settings).members.map(({ price, ...rest }) => rest);
  members?.sort((a, b) => (a.id < b.id ? -1 : 1));
  return JSON.parse(JSON.stringify({ ...settings, members }));
}

/** Earlier rows do not say where their members were served, nor an embedder's variant. */
function movedMembers(then: PanelSettings, now: PanelSettings): string[] {
  return then.members.flatMap(({ id, baseUrlHash, tuningHash, variant }) => {
    const present = now.members.find((member) => member.id === id);
    if (baseUrlHash && baseUrlHash !== present?.baseUrlHash) return `the baseUrl of ${quote(id)}`;
    if (tuningHash && tuningHash !== present?.tuningHash)
      return `the sampling settings of ${quote(id)}`;
    return variant && variant !== present?.variant ? `the embedding settings of ${quote(id)}` : [];
  });
}

export function isSameQuestion(job: Job, asked: Question, row: StoredRow): boolean {
  const input = inputOf(job, asked);
  const now = storedRow({ id: row.id, input }, row.panel, row.verdict);
  const fields = ["question", "instructions", "openEnded", "descriptions", ...CELL_NAMES] as const;
  if (fields.some((name) => !isDeepStrictEqual(now[name], row[name]))) return false;
  const choices = job.panel.choicesFor(input);
  if (!isDeepStrictEqual(specOf(choices ?? {}), specOf(row.verdict))) return false;
  const recorded = [row.candidates, row.verdict.noneOfThese ?? null];
  return !choices || isDeepStrictEqual([choices.candidates, choices.noneOfThese], recorded);
}

export function questionsChanged({ options }: Job, ids: readonly string[]): InputError {
  const named = `${ids.length === 1 ? "id" : "ids"} ${quoteSome(ids, 10)}`;
  return new InputError(
    "question-changed",
    `${printable(options.out)} holds another question, or other candidates or another schema, under the ${named}. Give a changed question a new id, or choose another --out.`,
  );
}

/** Whether a resume would ask nobody. A failure does not matter where the schedule stops without it. */
export function isSettled({ panel, verdict }: StoredRow): boolean {
  return nextMembers(reopened(verdict), panel).length === 0;
}
