// A client inside a wrapper or a function cannot be adapted, and does not show its key. Node
// announces each request that `fetch` makes, so we watch those of a member's own attempt.
import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";
import { keysIn } from "./redact.ts";

interface Announced {
  /** Its headers are names and values in turn. */
  request: { origin: unknown; headers: unknown[] };
  response?: { statusCode: number };
}

/** The requests of one attempt. */
interface Wire {
  /** Every key that was sent. */
  keys: Set<string>;
  /** For each key that met a redirect, the origin that it was meant for. Absent if unguarded. */
  homes?: Map<string, string>;
}

const current = new AsyncLocalStorage<Wire>();
const wireOf = new WeakMap<object, Wire>();
let isSubscribed = false;

/** Runs `work`, and adds each key that it sends to `keys`. */
export function watchRequests<T>(keys: Set<string>, guardsRedirects: boolean, work: () => T): T {
  if (!isSubscribed) {
    subscribe("undici:request:create", (message) => beforeSending(message as Announced));
    subscribe("undici:request:headers", (message) => pinKeys(message as Required<Announced>));
    isSubscribed = true;
  }
  return current.run({ keys, ...(guardsRedirects && { homes: new Map() }) }, work);
}

/** `fetch` would pass every key but `Authorization` on to another origin. */
function beforeSending({ request }: Announced): void {
  const wire = current.getStore();
  if (!wire || !Array.isArray(request.headers)) return;
  const origin = String(request.origin);
  const staysHome = (key: string) => (wire.homes?.get(key) ?? origin) === origin;
  const headers = pairsOf(request.headers);
  for (const key of keysIn(headers)) wire.keys.add(key);
  const kept = headers.filter((header) => keysIn([header]).every(staysHome));
  if (kept.length < headers.length) request.headers = kept.flat();
  wireOf.set(request, wire);
}

function pinKeys({ request, response }: Required<Announced>): void {
  const homes = wireOf.get(request)?.homes;
  if (!homes || response.statusCode < 300 || response.statusCode >= 400) return;
  for (const key of keysIn(pairsOf(request.headers))) homes.set(key, String(request.origin));
}

function pairsOf(headers: readonly unknown[]): [string, unknown][] {
  return headers.flatMap((name, i) => (i % 2 === 0 ? [[String(name), headers[i + 1]]] : []));
}
