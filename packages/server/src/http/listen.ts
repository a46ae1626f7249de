import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { InputError, messageOf, printable } from "@credalgraph/core/helpers";
import { getRequestListener } from "@hono/node-server";
import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Env } from "./admission.ts";

export async function listen(app: OpenAPIHono<Env>, host: string, port: number) {
  const listener = getRequestListener(app.fetch, {
    // Replacing these globals would reach into the providers' clients.
    overrideGlobalObjects: false,
    errorHandler() {
      const error = { code: "invalid-input", message: "The request's URL or Host is unreadable." };
      return Response.json({ error }, { status: 400 });
    },
  });
  // Idle connections outlast those of common proxies, which would otherwise reuse a closing one.
  const server = createServer({ requestTimeout: 120_000, keepAliveTimeout: 65_000 }, listener);
  try {
    await once(server.listen({ host, port, backlog: 4096 }), "listening");
  } catch (error) {
    const message = `Cannot listen (${messageOf(error)}). Choose another --port or --host.`;
    throw new InputError("cannot-listen", printable(message));
  }

  const replies = new Set<ServerResponse>();
  server.on("request", (_, reply) => replies.add(reply.once("close", () => replies.delete(reply))));
  /** Waits up to `graceMs` for replies, and not for connections, since a client may open one and send nothing. */
  const close = async (graceMs: number) => {
    server.close();
    const ends = [...replies].map((reply) => once(reply, "close"));
    await Promise.race([Promise.allSettled(ends), once(AbortSignal.timeout(graceMs), "abort")]);
    server.closeAllConnections();
  };
  const name = isIPv6(host) ? `[${host}]` : host;
  return { url: `http://${name}:${(server.address() as AddressInfo).port}`, close };
}
