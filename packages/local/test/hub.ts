import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished, vi } from "vitest";
import type { Files } from "./tiny-checkpoint.ts";

export const COMMIT = "c0".repeat(20);

export interface Seen {
  server: "hub" | "storage";
  method: string | undefined;
  url: string;
  range: string | undefined;
  authorization: string | undefined;
}

export interface Hub {
  files: Files;
  seen: Seen[];
  /** Answers every request to the hub with this status. */
  status?: number;
  headers?: Record<string, string>;
  /** Answers a request with 429 and these headers, where it gives some. */
  limit?: (request: Seen) => Record<string, string> | false;
  /** Takes over a download of weights, given the bytes that are due. */
  sendWeights?: ((response: ServerResponse, bytes: Buffer) => void) | undefined;
  ignoreRanges?: boolean;
  weightDownloads(): Seen[];
  close(): void;
}

/** A loopback hub, set as HF_ENDPOINT. Like the real one, it redirects weights to another origin. */
export async function startHub(files: Files): Promise<Hub> {
  const storage = await listen("storage", (request, response) => {
    // Storage has ETags of its own, which look like a SHA-256 and are not the file's.
    response.setHeader("etag", `"${"ab".repeat(32)}"`);
    send(request, response, hub.files[request.url!.slice(1)]!, hub.sendWeights);
  });
  const front = await listen("hub", (request, response) => {
    const name = /^\/mirror\/[^/]+\/[^/]+\/resolve\/[^/]+\/(.+)/.exec(request.url!)?.[1] ?? "";
    const bytes = hub.files[name];
    if (hub.status || !bytes) return void response.writeHead(hub.status ?? 404, hub.headers).end();
    response.setHeader("x-repo-commit", COMMIT);
    if (!/\.(safetensors|gguf)$/.test(name)) {
      const id = createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
      return send(request, response.setHeader("etag", `W/"${id}"`), bytes);
    }
    response.writeHead(302, {
      location: `${storage.origin}/${name}`,
      "x-linked-etag": `"${createHash("sha256").update(bytes).digest("hex")}"`,
      "x-linked-size": bytes.length,
    });
    response.end();
  });
  const hub: Hub = {
    files,
    seen: [],
    weightDownloads: () =>
      hub.seen.filter(({ server, method }) => server === "storage" && method === "GET"),
    close() {
      for (const { server } of [front, storage]) server.close().closeAllConnections();
    },
  };
  onTestFinished(hub.close);
  vi.stubEnv("HF_ENDPOINT", `${front.origin}/mirror/`);
  return hub;

  function send(
    request: IncomingMessage,
    response: ServerResponse,
    bytes: Buffer,
    custom?: Hub["sendWeights"],
  ) {
    const from = hub.ignoreRanges ? 0 : Number(/\d+/.exec(request.headers.range ?? "0"));
    response.writeHead(from > 0 ? 206 : 200, { "content-length": bytes.length - from });
    if (custom && request.method === "GET") custom(response, bytes.subarray(from));
    else response.end(bytes.subarray(from));
  }

  async function listen(
    name: Seen["server"],
    handle: (request: IncomingMessage, response: ServerResponse) => void,
  ) {
    const server = createServer((request, response) => {
      const { method, url = "", headers } = request;
      hub.seen.push({
        server: name,
        method,
        url,
        range: headers.range,
        authorization: headers.authorization,
      });
      const limited = hub.limit?.(hub.seen.at(-1)!);
      if (limited) response.writeHead(429, limited).end();
      else handle(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  }
}
