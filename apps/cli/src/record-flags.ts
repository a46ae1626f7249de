import type { Command } from "commander";
import { collect } from "./flags.ts";

export interface RecordFlags {
  schema?: string;
  matchBy?: string[];
  unchecked?: string[];
}

export function withRecordFlags(command: Command): Command {
  return command
    .option("--schema <file>", "fill in a record that this JSON Schema describes")
    .option("--match-by <list=field>", "the field that tells a list's items apart", collect)
    .option("--unchecked <field>", "prose to take from one member; repeat for each", collect);
}
