import { printable } from "@credalgraph/core/helpers";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addAsk } from "./commands/ask/command.ts";
import { addBatch } from "./commands/batch/command.ts";
import { addCalibrate } from "./commands/calibrate/command.ts";
import { addDoctor } from "./commands/doctor/command.ts";
import { addEval } from "./commands/eval/command.ts";
import { addLabel } from "./commands/label/command.ts";
import { addMcp } from "./commands/mcp/command.ts";
import { addMonitor } from "./commands/monitor/command.ts";
import { addReplay } from "./commands/replay/command.ts";
import { addServe } from "./commands/serve/command.ts";
import { addStudy } from "./commands/study/command.ts";
import { addWorker } from "./commands/worker/command.ts";
import { EXIT, reportError } from "./exit.ts";
import { examples } from "./flags.ts";
import { Interrupted } from "./interruption.ts";

const EXIT_CODES = `
Exit codes:
  0  done (for ask: accepted)
  2  bad usage or input
  3  abstained, needs clarifying, cannot be certified, misses a limit, or raises an alarm
  4  unavailable: too few members reported, rows were left unasked, or doctor found a problem
  1  anything else`;

/** Each command holds only its flags and help, and loads its work when it is chosen. */
function createProgram(): Command {
  const program = new Command("credalgraph")
    .description("Ask a panel of language models, and act only when they are sure together.")
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError("Add --help to see the usage.")
    .configureOutput({
      outputError: (text, write) => write(text.split("\n").map(printable).join("\n")),
    })
    .addHelpText(
      ...examples(
        'ask "Which gas do plants take in?" -c oxygen -c "carbon dioxide"',
        "batch tickets.csv -c refund -c replace -c reject --out run.jsonl",
        "eval run.jsonl --html report.html",
        "calibrate run.jsonl --max-error 0.05 --out profile.json",
      ),
    )
    .addHelpText("after", EXIT_CODES);
  addAsk(program).action(lazily(() => import("./commands/ask/run.ts")));
  addDoctor(program).action(lazily(() => import("./commands/doctor/run.ts")));
  addBatch(program).action(lazily(() => import("./commands/batch/run.ts")));
  addReplay(program).action(lazily(() => import("./commands/replay/run.ts")));
  addLabel(program).action(lazily(() => import("./commands/label/run.ts")));
  addEval(program).action(lazily(() => import("./commands/eval/run.ts")));
  addCalibrate(program).action(lazily(() => import("./commands/calibrate/run.ts")));
  addMonitor(program).action(lazily(() => import("./commands/monitor/run.ts")));
  addStudy(program).action(lazily(() => import("./commands/study/run.ts")));
  addServe(program).action(lazily(() => import("./commands/serve/run.ts")));
  addWorker(program).action(lazily(() => import("./commands/worker/run.ts")));
  addMcp(program).action(lazily(() => import("./commands/mcp/run.ts")));
  return program;
}

function lazily<Args extends unknown[]>(
  load: () => Promise<{ run(...args: Args): Promise<void> }>,
) {
  return async (...args: Args) => (await load()).run(...args);
}

/** Runs the command that the arguments name, and returns its exit code. It never throws. */
export async function runProgram(args: readonly string[]): Promise<number> {
  try {
    await createProgram().parseAsync(args, { from: "user" });
    return Number(process.exitCode ?? EXIT.done);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    return error instanceof Interrupted ? EXIT.interrupted : reportError(error);
  }
}
