import { CredalGraphError } from "@credalgraph/core";
import { InputError, messageOf, printable } from "@credalgraph/core/helpers";
import { note } from "./terminal/output.ts";

/** A command that ends in another way than `done` sets `process.exitCode` to one of these. */
export const EXIT = {
  done: 0,
  failed: 1,
  badInput: 2,
  /** Abstained, needs clarifying, cannot be certified, or misses a limit. */
  heldBack: 3,
  unavailable: 4,
  /** What shells report for a process that Ctrl-C ended. */
  interrupted: 130,
} as const;

const FLUSH_GRACE_MS = 2000;

/** Prints an error for a person, and returns its exit code. */
export function reportError(error: unknown): number {
  const code = CredalGraphError.isInstance(error) ? ` [${error.code}]` : "";
  const debugging = process.env.CREDALGRAPH_DEBUG && error instanceof Error;
  const text = (debugging && error.stack) || messageOf(error);
  note(`Error${code}: ${text.split("\n").map(printable).join("\n")}`);
  return InputError.isInstance(error) ? EXIT.badInput : EXIT.failed;
}

/** Exits once the output is written, without waiting for a provider's stalled socket. */
export async function exitAfterFlush(code: number): Promise<never> {
  const flushed = (stream: NodeJS.WriteStream) => new Promise((done) => stream.write("", done));
  process.exitCode = code;
  // Warnings are emitted a tick late.
  await new Promise(setImmediate);
  // Results wait for as long as their reader needs. Progress does not.
  await flushed(process.stdout);
  setTimeout(() => process.exit(code), FLUSH_GRACE_MS);
  await flushed(process.stderr);
  process.exit(code);
}
