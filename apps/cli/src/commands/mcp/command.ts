import type { Command } from "commander";
import { examples, type PanelFlags, withPanelFlags } from "../../flags.ts";

export interface McpFlags extends PanelFlags {
  allowInstructions?: boolean;
}

export function addMcp(program: Command): void {
  withPanelFlags(program.command("mcp"))
    .summary("offer the panel to an agent, as MCP tools over stdio")
    .description(
      "Offer the panel to an agent as the MCP tools decide, extract and ground, over stdio. It stores nothing.",
    )
    .option("--allow-instructions", "let a call replace the configured policy")
    .addHelpText("after", examples("mcp --config panel.json"))
    .action(async (flags: McpFlags) => {
      const { run } = await import("./run.ts");
      await run(flags, program.version()!);
    });
}
