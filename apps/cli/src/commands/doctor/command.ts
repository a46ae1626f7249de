import type { Command } from "commander";
import { examples, type FlagsOf, withPanelFlags } from "../../flags.ts";

export type DoctorFlags = FlagsOf<typeof addDoctor>;

export function addDoctor(program: Command) {
  return withPanelFlags(program.command("doctor"))
    .summary("check a config's keys, members and profile")
    .description("Check a config, with one short question to each member. Exits 4 on any problem.")
    .option("--json", "print the findings as JSON")
    .addHelpText(...examples("doctor --config panel.json"));
}
