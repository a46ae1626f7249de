import { PanelOptionsSchema } from "@credalgraph/agents/options";
import { parse } from "@credalgraph/core/helpers";

import type { Config } from "./config.ts";
/** For commands that create no panel, and so need no members. */
export function checkConfig(config: Config): Config {
  parse(PanelOptionsSchema.partial(), config, "invalid-options", "The config");
  return config;
}
