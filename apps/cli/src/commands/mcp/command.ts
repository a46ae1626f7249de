import type { Command } from "commander";
import { examples, type FlagsOf, withPanelFlags } from "../../flags.ts";

export type McpFlags = FlagsOf<typeof addMcp>;

export function addMcp(program: Command) {
  return withPanelFlags(program.command("mcp"))
    .summary("offer the panel to an agent, as MCP tools over stdio")
    .description(
      "Offer the panel to an agent as the MCP tools decide, extract and ground, over stdio. It stores nothing.",
    )
    .option("--allow-instructions", "let a call replace the configured policy")
    .addHelpText(...examples("mcp --config panel.json"));
}
