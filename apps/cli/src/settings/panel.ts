import type { PanelOptions } from "@credalgraph/agents";
import { defined } from "@credalgraph/core/helpers";
import { configureLocalModels, DEFAULT_MODELS } from "@credalgraph/local";
import type { PanelFlags } from "../flags.ts";
import { note } from "../terminal/output.ts";
import { findConfig } from "./config.ts";
import { decisionOf } from "./decision.ts";
import { readWithExamples, withLabels } from "./examples.ts";
import { nameMembers } from "./member-ids.ts";

/** The panel that the config and the flags describe. Importing this file loads LangChain. */
export async function loadPanelOptions(flags: PanelFlags): Promise<PanelOptions> {
  const path = findConfig(flags.config);
  const config = path === undefined ? {} : await readWithExamples(path);
  // The flags may replace them.
  const { costs: _, ...rest } = config;
  const { method, firstOrder, instructions, noneOfThese, shortlist, candidate: candidates } = flags;
  configureLocalModels({ fetchEngine: true });
  return withLabels({
    ...rest,
    ...defined({ method, firstOrder, instructions, noneOfThese, shortlist, candidates }),
    ...(await decisionOf(config, flags)),
    members: flags.member ? nameMembers(flags.member) : (config.members ?? defaultMembers()),
  });
}

function defaultMembers(): Record<string, string> {
  const members = nameMembers(DEFAULT_MODELS.map((model) => `local:${model}`));
  const names = Object.keys(members).join(" and ");
  note(`Using the local default panel: ${names}. Choose other members with -m or --config.`);
  return members;
}
