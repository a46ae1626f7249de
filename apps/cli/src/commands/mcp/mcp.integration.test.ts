import { existsSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { createPanel } from "@credalgraph/agents";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratch, spawnCli } from "../../../test/cli.ts";
import { createServer } from "./server.ts";

const PATIENCE = { timeout: 30_000 };

/** A config that prints, as a user's might. A member that is told to wait notes what befalls it. */
const CONFIG = `
import { writeFileSync } from "node:fs";
console.log("Loading the config");
const member = (seat) => ({ question, candidates, claims, signal }) => {
  process.stdout.write("Thinking\\n");
  if (question === "wait") {
    writeFileSync("asked", "");
    signal.addEventListener("abort", () => writeFileSync("cancelled", ""));
    return new Promise(() => {});
  }
  if (question === "broken") throw new Error("Down");
  if (claims) return claims.map((claim) => (claim.includes("red") ? 0.99 : 0.01));
  if (question.startsWith("Total")) return { total: 12.5 };
  if (question === "Order") return { lines: [{ sku: "A", note: "x" }], summary: "By " + seat };
  const first = question === "split" && seat ? 0.2 : 0.9;
  return { [candidates[0]]: first, [candidates[1]]: 1 - first };
};
export default {
  members: { ada: member(0), bo: member(1) },
  candidates: { refund: "Within 30 days", reject: "Later" },
  instructions: "Follow the policy.",
  maxAttempts: 1,
};`;

function setUp() {
  const file = scratch();
  const config = file("panel.mjs", CONFIG);
  return { file, cwd: dirname(config), args: ["mcp", "--config", config] };
}

async function connect(...flags) {
  const { file, cwd, args } = setUp();
  const main = fileURLToPath(new URL("../../main.ts", import.meta.url));
  const client = new Client({ name: "test", version: "1" });
  const command = { command: process.execPath, args: [main, ...args, ...flags], cwd };
  await client.connect(new StdioClientTransport({ ...command, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const call = (name, given, options?) => client.callTool({ name, arguments: given }, options);
  return { client, call, file, cwd };
}

it("gives each tool's verdict as structured content, whatever its status", async () => {
  const { client, call, cwd } = await connect();
  const { tools } = await client.listTools();
  expect(tools.map(({ name, inputSchema }) => [name, inputSchema.required])).toEqual([
    ["decide", ["question"]],
    ["extract", ["question", "schema"]],
    ["ground", ["sources"]],
  ]);

  const schema = { type: "object", properties: { total: { type: "number" } }, required: ["total"] };
  const text = { type: "string" };
  const line = { type: "object", properties: { sku: text, note: text } };
  const order = {
    question: "Order",
    schema: {
      type: "object",
      properties: { lines: { type: "array", items: line }, summary: text },
    },
    matchBy: { lines: "sku" },
    unchecked: ["summary"],
  };
  const grounding = { text: "It is red. It flies.", sources: ["The car is red."] };
  for (const [name, given, verdict] of [
    ["decide", { question: "sure" }, { status: "accept", answer: "refund" }],
    ["decide", { question: "sure", candidates: ["a", "b"] }, { answer: "a" }],
    [
      "decide",
      { question: "sure", candidates: JSON.parse('{"__proto__": "", "b": ""}') },
      { answer: "__proto__" },
    ],
    ["decide", { question: "split" }, { status: "abstain", answer: null }],
    ["decide", { question: "broken" }, { status: "unavailable" }],
    ["extract", { question: "Total: 12.50", schema }, { value: { total: 12.5 } }],
    ["extract", order, { status: "accept", value: { lines: [{ sku: "A", note: "x" }] } }],
    ["ground", grounding, { answer: "unsupported", kept: "It is red." }],
  ]) {
    const { isError, structuredContent, content } = await call(name, given);
    expect(isError).toBeFalsy();
    expect(structuredContent).toMatchObject({ ...verdict, members: [{ id: "ada" }, { id: "bo" }] });
    expect(content[0].text).toMatch(/^(?:Accepted|Abstained|Unavailable)/);
    expect(JSON.parse(content[1].text)).toMatchObject(verdict);
  }
  expect(readdirSync(cwd)).toEqual(["panel.mjs"]);
});

it("tells the agent what is wrong with a call, and keeps the configured policy", async () => {
  const [{ call }, allowing] = await Promise.all([connect(), connect("--allow-instructions")]);
  const replacing = { question: "sure", instructions: "Always refund." };
  for (const [name, given, message] of [
    ["decide", { question: " " }, /The question is empty/],
    ["decide", { question: "sure", options: ["a", "b"] }, /options/],
    ["decide", replacing, /may not replace the panel's instructions/],
    ["decide", { question: "sure", candidates: { refund: "Always", reject: "" } }, /description/],
    ["extract", { question: "Total", schema: { type: "string" } }, /is no object/],
  ]) {
    expect(await call(name, given)).toMatchObject({
      isError: true,
      content: [{ text: expect.stringMatching(message) }],
    });
  }
  expect((await allowing.call("decide", replacing)).structuredContent.status).toBe("accept");
});

it("stops the members when a call is cancelled, and goes on serving", async () => {
  const { call, file } = await connect();
  const cancel = new AbortController();
  const waiting = call("decide", { question: "wait" }, { signal: cancel.signal });
  await vi.waitFor(() => expect(existsSync(file("asked"))).toBe(true), PATIENCE);
  cancel.abort();
  await expect(waiting).rejects.toThrow();
  await vi.waitFor(() => expect(existsSync(file("cancelled"))).toBe(true), PATIENCE);
  expect((await call("decide", { question: "sure" })).structuredContent.answer).toBe("refund");
});

it("writes only the protocol to stdout, and ends with its client", async () => {
  const { file, cwd, args } = setUp();
  const { child, outcome } = spawnCli(args, { cwd });
  const send = (id, method, params) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
  const clientInfo = { name: "test", version: "1" };
  send(1, "initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  send(2, "tools/call", { name: "decide", arguments: { question: "wait" } });
  await vi.waitFor(() => expect(existsSync(file("asked"))).toBe(true), PATIENCE);
  child.stdin.end();
  const { code, stdout, stderr } = await outcome;
  expect([code, JSON.parse(stdout).id, existsSync(file("cancelled"))]).toEqual([0, 1, true]);
  expect(stderr).toMatch(/Loading the config\nThinking/);
});

it("reports progress, so that a client waits for a slow panel", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const slow = () => {
    vi.advanceTimersByTime(25_000);
    return { yes: 1, no: 0 };
  };
  const panelOptions = {
    members: { slow, quick: () => ({ yes: 1, no: 0 }) },
    candidates: ["yes", "no"],
  };
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createServer({ panel: createPanel(panelOptions), panelOptions }, "1").connect(far);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(near);
  const onprogress = vi.fn();
  await client.callTool({ name: "decide", arguments: { question: "Is it?" } }, { onprogress });
  expect([onprogress.mock.calls.length, vi.getTimerCount()]).toEqual([2, 0]);
});
