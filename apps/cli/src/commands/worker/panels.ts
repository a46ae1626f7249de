import { dirname, resolve } from "node:path";
import type { PanelOptions } from "@credalgraph/agents";
import { invalidOptions, isObject, isProbability, located, quote } from "@credalgraph/core/helpers";
import type { WorkerOptions } from "@credalgraph/server";
import type { PanelFlags } from "../../flags.ts";
import { findConfig, readProfile, readWholeConfig } from "../../settings/config.ts";
import { readWithExamples, withExamples, withLabels } from "../../settings/examples.ts";
import { loadPanelOptions } from "../../settings/panel.ts";

type Panels = Pick<WorkerOptions, "panel" | "panels">;

/** The default panel, from the flags and the top of the config, and the config's further `panels`. */
export async function loadPanels(flags: PanelFlags): Promise<Panels> {
  const path = findConfig(flags.config);
  const { panels: given, members } = path === undefined ? {} : await readWholeConfig(path);
  if (given === undefined) return { panel: await loadPanelOptions(flags) };
  if (!isObject(given) || Object.keys(given).length === 0) {
    throw invalidOptions(
      "In the config, give `panels` as an object from each name to its options.",
    );
  }
  const panels = await Promise.all(
    Object.entries(given).map(async ([name, entry]) => {
      const options = await namedPanel(entry, dirname(path!)).catch((error) => {
        throw located(`Panel ${quote(name)}`, error);
      });
      return [name, options] as const;
    }),
  );
  return { panel: await defaultBeside(flags, members), panels: Object.fromEntries(panels) };
}

/** Beside named panels, the local models are not a default. */
async function defaultBeside(flags: PanelFlags, members: unknown) {
  if (members || flags.member) return loadPanelOptions(flags);
  const { members: _, ...stray } = await loadPanelOptions({ ...flags, member: [] });
  if (Object.keys(stray).length === 0) return undefined;
  const found = `There is no default panel to take ${Object.keys(stray).map(quote).join(", ")}`;
  throw invalidOptions(`${found}. Give it members, or move that into a named panel.`);
}

/** Its own options, over those in the file that its `config` names. */
async function namedPanel(entry: unknown, folder: string) {
  if (!isObject(entry) || typeof entry.invoke === "function") {
    throw invalidOptions("Give the options that createPanel takes, or { config: FILE }.");
  }
  const { config, audit, ...own } = entry;
  if (audit !== undefined && !isProbability(audit)) {
    throw invalidOptions("Give `audit` as a number from 0 to 1, such as 0.05.");
  }
  if (config !== undefined && typeof config !== "string") {
    throw invalidOptions("Give `config` as the path of a file.");
  }
  if (typeof own.profile === "string")
    own.profile = await readProfile(resolve(folder, own.profile));
  const filed = config === undefined ? {} : await readWithExamples(resolve(folder, config));
  return {
    ...withLabels({ ...filed, ...(await withExamples(own, folder)) } as PanelOptions),
    audit,
  };
}
