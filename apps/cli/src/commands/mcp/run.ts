import { Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { createPanel } from "@credalgraph/agents";
import { messageOf } from "@credalgraph/core/helpers";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import manifest from "../../../../../package.json" with { type: "json" };
import { interruptible } from "../../interruption.ts";
import { loadPanelOptions } from "../../settings/panel.ts";
import { note, warn } from "../../terminal/output.ts";
import type { McpFlags } from "./command.ts";
import { createServer } from "./server.ts";

export async function run(flags: McpFlags): Promise<void> {
  const protocol = reserveStdout();
  const panelOptions = await loadPanelOptions(flags);
  const panel = createPanel(panelOptions);
  const served = { panel, panelOptions, allowsInstructions: Boolean(flags.allowInstructions) };
  if (process.stdin.isTTY) note("Waiting for an MCP client on stdin. Press Ctrl-D to stop.");
  const connection = serveStdio(() => createServer(served, manifest.version), {
    transport: new StdioServerTransport(process.stdin, protocol),
    onerror: (error) => warn(messageOf(error)),
  });
  // Closing cancels the calls in flight.
  await interruptible((signal) => finished(process.stdin, { writable: false, signal })).finally(
    () => connection.close(),
  );
}

/** From now on, whatever a config, a member or a library prints goes to stderr. */
function reserveStdout(): Writable {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = stderr.write.bind(stderr);
  return new Writable({ write: (chunk, _, done) => write(chunk, done) });
}
