import type { Verdict } from "@credalgraph/core";
import { explain } from "@credalgraph/core/internal";
import { admitRequest, type Configured, type Input, inputOf } from "@credalgraph/server/requests";
import { type CallToolResult, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import { ResultSchema, TOOLS, type Tool } from "./tools.ts";

const PROGRESS_MS = 10_000;

export function createServer(served: Configured, version: string): McpServer {
  const server = new McpServer({ name: "credalgraph", version });
  for (const [name, { toInput, inputSchema, ...tool }] of Object.entries(TOOLS)) {
    const config = {
      ...tool,
      inputSchema: withoutCopying(inputSchema),
      outputSchema: ResultSchema,
      annotations: { readOnlyHint: true },
    };
    server.registerTool(name, config, async (given, context) => {
      const input = inputOf(admitRequest(served, (toInput?.(given) ?? given) as Input));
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

/** Checks the arguments and passes them on as sent. A copy would lose a candidate named `__proto__`. */
function withoutCopying({ "~standard": standard }: Tool["inputSchema"]) {
  async function validate(value: unknown) {
    const result = await standard.validate(value);
    return result.issues ? result : { value: value as typeof result.value };
  }
  return { "~standard": { ...standard, validate } };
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
