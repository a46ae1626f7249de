import type { Verdict } from "@credalgraph/core";
import { explain } from "@credalgraph/core/internal";
import { admitRequest, type Configured, inputOf } from "@credalgraph/server/requests";
import { type CallToolResult, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import { ResultSchema, TOOLS } from "./tools.ts";

const PROGRESS_MS = 10_000;

export function createServer(served: Configured, version: string): McpServer {
  const server = new McpServer({ name: "credalgraph", version });
  for (const [name, { toInput, ...tool }] of Object.entries(TOOLS)) {
    const config = { ...tool, outputSchema: ResultSchema, annotations: { readOnlyHint: true } };
    server.registerTool(name, config, async (given, context) => {
      const input = inputOf(admitRequest(served, toInput(given)));
      const progress = reportProgress(context);
      try {
        return resultOf(await served.panel.invoke(input, { signal: context.mcpReq.signal }));
      } finally {
        clearInterval(progress);
      }
    });
  }
  return server;
}

/** Clients give up on a silent call after a minute, which a first download of models may pass. */
function reportProgress({ mcpReq }: ServerContext) {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  return setInterval(() => {
    const params = { progressToken, progress: ++progress, message: "The panel is at work." };
    // It fails only once the client has left.
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  }, PROGRESS_MS);
}

/** Some clients show their model only the text, so that holds all that it needs. */
function resultOf(verdict: Verdict): CallToolResult {
  const brief = JSON.stringify(ResultSchema.strip().parse(verdict));
  const content = [explain(verdict), brief].map((text) => ({ type: "text" as const, text }));
  return { content, structuredContent: { ...verdict } };
}
