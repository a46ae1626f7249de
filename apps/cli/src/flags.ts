// The flags that several commands share.
import type { Notation } from "@credalgraph/runs";
import { type Command, Option, type OptionValues } from "commander";
import { collect, column, count, level, listKey, proportion, scaleEnds } from "./flag-values.ts";

const METHODS = ["distribution", "intervals", "possibility"] as const;
const NOTATIONS: Notation[] = ["text", "letter", "index0", "index1", "boolean"];

/** The values of the flags that a function declares. */
export type FlagsOf<Declare extends (command: Command) => { opts(): object }> = ReturnType<
  ReturnType<Declare>["opts"]
>;
export type GateFlags = FlagsOf<typeof withGateFlags<Record<never, never>>>;
export type PanelFlags = FlagsOf<typeof withPanelFlags<Record<never, never>>>;
export type QuestionFlags = FlagsOf<typeof withQuestionFlags<Record<never, never>>>;

/** For a command that decides on reports which it already has. */
export function withGateFlags<Flags extends OptionValues>(command: Command<[], Flags>) {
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
export function withPanelFlags<Flags extends OptionValues>(command: Command<[], Flags>) {
  const asking = command
    .optionsGroup("Asking:")
    .option("-m, --member <provider:model>", "a member; repeat for each", collect)
    .option("-c, --candidate <text>", "a possible answer; repeat for each", collect)
    .option("--none-of-these", "add a candidate for when no other is right")
    .option("--shortlist <n>", "show chat members only the embedders' best n candidates", count)
    .option("--instructions <text>", "your own prompt, such as a policy")
    .addOption(new Option("--method <name>", "what each member states").choices(METHODS))
    .option("--first-order", "with intervals or possibility, ask for a distribution too");
  return withGateFlags(asking);
}

/** For a command that reads question files. */
export function withFileFlags<Flags extends OptionValues>(command: Command<[], Flags>) {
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
    .option("--encoding <name>", aboutEncoding("a text file with no byte-order mark"))
    .option("--skip-faulty", "leave out faulty rows, and list them")
    .optionsGroup("Options:");
}

/** For a command that can also ask for scores and records. It includes the panel's flags. */
export function withQuestionFlags<Flags extends OptionValues>(command: Command<[], Flags>) {
  return withPanelFlags(command)
    .optionsGroup("Scoring:")
    .option("--scale <from-to>", "rate on these levels, such as 1-5", scaleEnds)
    .option("--pass-at <level>", "with a scale, rule on whether the score is at least this", level)
    .optionsGroup("Options:")
    .option("--schema <file>", "fill in a record that this JSON Schema describes")
    .option("--match-by <list=field>", "the field that tells a list's items apart", listKey)
    .option("--unchecked <field>", "prose to take from one member; repeat for each", collect);
}

/** For a command that reads a run. */
export function withRun<Flags extends OptionValues>(command: Command<[], Flags>) {
  const help = "read only the rows of this panel or guarded tool; repeat it to take several as one";
  return command
    .argument("<run>", "a run from recorder or batch, or compact rows from your own logs")
    .option("--panel <name>", help, collect);
}

export function withGroupedRun<Flags extends OptionValues>(command: Command<[], Flags>) {
  const help = "where rows name their group, such as metadata.thread_id, or id for none (group)";
  return withRun(command).option("--group-by <path>", help);
}

export function withLabelledRun<Flags extends OptionValues>(command: Command<[], Flags>) {
  return withGroupedRun(command)
    .option("--labels <file>", "right answers from label, or any table of id and answer")
    .option("--encoding <name>", aboutEncoding("the labels"));
}

export function aboutEncoding(of: string): string {
  return `of ${of}, such as windows-1252 (UTF-8)`;
}

/** The arguments of `addHelpText`. Each line is what follows `credalgraph`. */
export function examples(...lines: string[]) {
  return ["after", ["\nExamples:", ...lines].join("\n  credalgraph ")] as const;
}
