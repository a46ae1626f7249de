#!/usr/bin/env node
import { EXIT, exitAfterFlush, reportError } from "./exit.ts";
import { runProgram } from "./program.ts";
import { useProxy } from "./proxy.ts";
import { note, warn } from "./terminal/output.ts";

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  process.exit(error.code === "EPIPE" ? process.exitCode : reportError(error));
});
// Work goes on when nobody is left to read about its progress.
process.stderr.on("error", () => {});
process.on("uncaughtException", (error) => exitAfterFlush(reportError(error)));
process.removeAllListeners("warning").on("warning", ({ name, message }) => {
  if (name !== "DeprecationWarning" && name !== "ExperimentalWarning") warn(message);
});
// The event loop runs dry only if the command awaits what can never happen.
process.once("beforeExit", () => {
  note("Error: the command stopped on a promise that can never settle. Check the config module.");
  void exitAfterFlush(EXIT.failed);
});

void useProxy()
  .then(() => runProgram(process.argv.slice(2)))
  .then(exitAfterFlush);
