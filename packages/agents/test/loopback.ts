// A server on this machine that speaks each provider's wire format, for tests and benchmarks.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readBody } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type Completion, WIRE_FORMATS } from "./wire-formats.ts";

export interface Call {
  path: string;
  model: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  /** Every string in the request, joined by line breaks. */
  prompt: string;
  /** The candidates as the prompt labels them: `[label, text]`. */
  options: [string, string][];
  at: number;
  closed: Promise<unknown>;
}

/** A reply's text, a reply with details, an HTTP response as it is, or no answer at all. */
export type Reply =
  | string
  | Completion
  | { status: number; json: unknown; headers?: Record<string, string> }
  | { stall: true }
  | { hangUp: true };

export async function loopback(
  reply: (call: Call, n: number) => Reply | Promise<Reply>,
  delayMs = 0,
  host = "127.0.0.1",
) {
  const calls: Call[] = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse((await readBody(request)) || "{}");
    const path = request.url ?? "";
    const prompt = stringsIn(body).join("\n");
    const listed = /<candidates-\w+>\n(.*?)\n<\/candidates/s.exec(prompt)?.[1] ?? "";
    const call: Call = {
      path,
      model: body.model ?? /models?\/([^:/]+)/.exec(path)?.[1],
      headers: request.headers,
      body,
      prompt,
      options: [...listed.matchAll(/^([A-Z]+)\. (.*)$/gm)].map(([, label, text]) => [
        label!,
        text!,
      ]),
      at: performance.now(),
      closed: once(response, "close"),
    };
    const n = calls.push(call);
    if (delayMs) await sleep(delayMs);
    send(response, call, await reply(call, n));
  });
  await once(server.listen({ port: 0, host, backlog: 4096 }), "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://${host}:${(server.address() as AddressInfo).port}`, calls, close };
}

/** The JSON that a model with these beliefs would write, whatever order it is shown. */
export function stating(
  beliefs: Record<string, unknown>,
  { options }: Pick<Call, "options">,
  rest: unknown = 0,
) {
  const held = new Map(Object.entries(beliefs));
  const belief = (text: string) => held.get(text) ?? held.get(text.split(":")[0]!) ?? rest;
  return JSON.stringify(Object.fromEntries(options.map(([label, text]) => [label, belief(text)])));
}

function send(response: ServerResponse, call: Call, given: Reply): void {
  const reply = typeof given === "string" ? { text: given } : given;
  if ("stall" in reply) return;
  if ("hangUp" in reply) return void response.destroy();
  const format = WIRE_FORMATS.find(({ path }) => path.test(call.path));
  const { status, json, headers } =
    "status" in reply ? reply : { status: 200, json: format!.body(reply), headers: {} };
  const isStream = typeof json === "string" && !("status" in reply);
  const type = isStream ? "text/event-stream" : "application/json";
  const error = (json as { error?: { message?: string } } | undefined)?.error;
  response.writeHead(status, { "content-type": type, ...headers });
  response.end(
    isStream ? json : JSON.stringify((error?.message && format?.error?.(error)) || json),
  );
}

/** An HTTP error in the shape that OpenAI, Gemini and Anthropic share. Other formats adapt it. */
export function http(status: number, error: object = {}, headers: Record<string, string> = {}) {
  return { status, headers, json: { error: { message: "It went wrong.", ...error } } };
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}
