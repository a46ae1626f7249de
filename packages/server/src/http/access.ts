import { hash, timingSafeEqual } from "node:crypto";
import { isIPv4 } from "node:net";
import { InputError, invalidOptions, quote } from "@credalgraph/core/helpers";
import type { MiddlewareHandler } from "hono";
import { refusal } from "./errors.ts";

export interface Access {
  /** The address to listen on. Any but a loopback one needs `apiKey`. */
  host: string;
  /** Further names by which callers reach the server, such as a proxy's. */
  allowedHosts: readonly string[];
  apiKey: string | undefined;
}

export function checkAccess({ host, apiKey }: Access): void {
  if (!apiKey && !isLoopback(host)) {
    const risk = `On ${quote(host)}, other machines could use your models`;
    const fix = "Set CREDALGRAPH_API_KEY to a long random key, or leave out --host.";
    throw new InputError("missing-server-key", `${risk}. ${fix}`);
  }
  if (apiKey && !/^[!-~]+$/.test(apiKey)) {
    const message = "CREDALGRAPH_API_KEY does not fit in a header. Use ASCII with no spaces.";
    throw invalidOptions(message);
  }
}

/**
 * Keeps out other sites that are open in the user's browser. A request that such a site sends has
 * its `Origin`; if it points its own name at this machine, the request has that `Host`.
 */
export function sameSiteOnly({ host, allowedHosts }: Access): MiddlewareHandler {
  const allowed = allowedHosts.map((name) => URL.parse(`http://${name}`)?.hostname);
  // On a network the server's names are unknown, and the key keeps strangers out.
  const hasAnyName = !isLoopback(host) && allowed.length === 0;
  return (c, next) => {
    const asked = URL.parse(`http://${c.req.header("host") ?? ""}`);
    if (!asked || !(hasAnyName || isLoopback(asked.hostname) || allowed.includes(asked.hostname))) {
      throw refusal("forbidden", "This Host is not the server's. Name it with --allow-host.");
    }
    const origin = c.req.header("origin");
    const from = origin === undefined ? asked : URL.parse(origin);
    const isOurs = from && (from.host === asked.host || allowed.includes(from.hostname));
    // Images and scripts are fetched with no `Origin`. A link to the page does no harm.
    const isEmbedded = c.req.path !== "/" && /-site$/.test(c.req.header("sec-fetch-site") ?? "");
    if (!isOurs || isEmbedded) throw refusal("forbidden", "Other sites may not use this server.");
    return next();
  };
}

export function keyHoldersOnly({ apiKey }: Access): MiddlewareHandler {
  if (!apiKey) return (_, next) => next();
  // Digests have one length, so the time taken reveals neither the key nor its length.
  const expected = hash("sha256", apiKey, "buffer");
  return (c, next) => {
    const given = /^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1] ?? "";
    if (timingSafeEqual(hash("sha256", given, "buffer"), expected)) return next();
    throw refusal("unauthorized", "Send the server's key as `Authorization: Bearer KEY`.");
  };
}

function isLoopback(host: string): boolean {
  return ["localhost", "::1", "[::1]"].includes(host) || (isIPv4(host) && host.startsWith("127."));
}
