import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { describe, onTestFinished } from "vitest";
import { createServer } from "../../apps/cli/src/commands/mcp/server.ts";
import { createPanel } from "../../packages/agents/src/index.ts";
import { conforms } from "./table.ts";

describe("the MCP tools", () =>
  conforms(
    async (panelOptions, { ground, ...input }) => {
      const served = { panel: createPanel(panelOptions), panelOptions, allowsInstructions: true };
      const [near, far] = InMemoryTransport.createLinkedPair();
      await createServer(served, "1").connect(far);
      const client = new Client({ name: "test", version: "1" });
      await client.connect(near);
      onTestFinished(() => client.close());
      const name = ground ? "ground" : input.schema ? "extract" : "decide";
      const result = await client.callTool({ name, arguments: { ...input, ...ground } });
      if (result.isError) throw new Error(result.content[0].text);
      return result.structuredContent;
    },
    (_, { question }) => typeof question === "string",
  ));
