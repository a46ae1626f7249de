import type { Command } from "commander";
import { examples, type PanelFlags, withPanelFlags } from "../../flags.ts";

export interface DoctorFlags extends PanelFlags {
  json?: boolean;
}

export function addDoctor(program: Command): void {
  withPanelFlags(program.command("doctor"))
    .summary("check a config's keys, members and profile")
    .description("Check a config, with one short question to each member. Exits 4 on any problem.")
    .option("--json", "print the findings as JSON")
    .addHelpText("after", examples("doctor --config panel.json"))
    .action(async (flags: DoctorFlags) => {
      const { run } = await import("./run.ts");
      await run(flags);
    });
}
