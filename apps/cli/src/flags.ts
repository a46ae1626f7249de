import type { Notation, QuestionFileOptions } from "@credalgraph/runs";
import { type Command, InvalidArgumentError, Option } from "commander";

const METHODS = ["distribution", "intervals", "possibility"] as const;
const NOTATIONS: Notation[] = ["text", "letter", "index0", "index1", "boolean"];

/** Set by `withGateFlags`. */
export interface GateFlags {
  config?: string;
  profile?: string;
  maxMmi?: number;
  minLower?: number;
  clarifyBelow?: number;
  caution?: number;
  quorum?: number;
  adaptive?: boolean;
}

/** Set by `withPanelFlags`. */
export interface PanelFlags extends GateFlags {
  member?: string[];
  method?: (typeof METHODS)[number];
  firstOrder?: boolean;
  instructions?: string;
  candidate?: string[];
  noneOfThese?: boolean;
  shortlist?: number;
}

/** Set by `withFileFlags`. */
export interface FileFlags extends Omit<QuestionFileOptions, "columns"> {
  column?: Record<string, string[]>;
}

/** For a command that decides on reports which it already has. */
export function withGateFlags(command: Command): Command {
  return command
    .optionsGroup("Deciding:")
    .option("--config <file>", "panel options, as JSON or a module's default export")
    .option("--profile <file>", "decide with a profile from calibrate")
    .option("--max-mmi <x>", "abstain above this MMI (0.3)", proportion)
    .option("--min-lower <x>", "accept only from this lower probability (0.6)", proportion)
    .option("--clarify-below <x>", "clarify if no answer can reach this (0.6)", proportion)
    .option("--caution <x>", "1 keeps the members' whole spread, 0 averages them (1)", proportion)
    .option("--quorum <n>", "usable reports needed (every member)", count)
    .option("--adaptive", "stop sampling solvers once more runs are unlikely to matter")
    .optionsGroup("Options:");
}

/** For a command that asks models. It includes the gate's flags. */
export function withPanelFlags(command: Command): Command {
  command
    .optionsGroup("Asking:")
    .option("-m, --member <provider:model>", "a member; repeat for each", collect)
    .option("-c, --candidate <text>", "a possible answer; repeat for each", collect)
    .option("--none-of-these", "add a candidate for when no other is right")
    .option("--shortlist <n>", "show chat members only the embedders' best n candidates", count)
    .option("--instructions <text>", "your own prompt, such as a policy")
    .addOption(new Option("--method <name>", "what each member states").choices(METHODS))
    .option("--first-order", "with intervals or possibility, ask for a distribution too");
  return withGateFlags(command);
}

/** For a command that reads question files. */
export function withFileFlags(command: Command): Command {
  return command
    .optionsGroup("Reading questions:")
    .option(
      "--column <field=header>",
      "where id, question, candidates, answer, answers, baseline, group, verify, instructions, scale, passAt, compare or ground is: a header, a.nested.path or, with no header, a position from 1",
      column,
    )
    .addOption(
      new Option("--answers-as <notation>", "how answers name candidates").choices(NOTATIONS),
    )
    .option("--sheet <name>", "the sheet of a workbook to read")
    .addOption(encodingOption("a text file with no byte-order mark"))
    .option("--skip-faulty", "leave out faulty rows, and list them")
    .optionsGroup("Options:");
}

/** A field that is repeated has several columns. The library refuses that where it cannot be. */
function column(text: string, earlier: FileFlags["column"] = {}): FileFlags["column"] {
  const [, name, header = ""] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Give FIELD=HEADER, such as question=Body.");
  const field = name
    .trim()
    .toLowerCase()
    .replace(/^pass-?at$/, "passAt");
  return {
    ...earlier,
    [field]: Object.hasOwn(earlier, field) ? [...earlier[field]!, header] : [header],
  };
}

/** Text for `addHelpText("after", …)`. Each line is what follows `credalgraph`. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  credalgraph ${line}`).join("\n")}`;
}

/** Gathers a repeated flag. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function proportion(text: string): number {
  return numberThat(text, (x) => x >= 0 && x <= 1, "a number from 0 to 1, such as 0.25");
}

export function count(text: string): number {
  return numberThat(text, (x) => Number.isSafeInteger(x) && x >= 1, "a whole number, 1 or more");
}

export function amount(text: string): number {
  return numberThat(text, (x) => Number.isFinite(x) && x > 0, "a number above 0, such as 2.5");
}

export function tolerance(text: string): number {
  return numberThat(text, (x) => Number.isFinite(x) && x >= 0, "a number, 0 or more, such as 1");
}

function numberThat(text: string, holds: (value: number) => boolean, wanted: string): number {
  if (text.trim() !== "" && holds(Number(text))) return Number(text);
  throw new InvalidArgumentError(`Give ${wanted}.`);
}

export function encodingOption(of: string): Option {
  return new Option("--encoding <name>", `of ${of}, such as windows-1252 (UTF-8)`);
}
