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

const current = new AsyncLocalStorage<Wire>();
const wireOf = new WeakMap<object, Wire>();
let isSubscribed = false;

/** The requests of one attempt. */
export class Wire {
  /** Every key that was sent. */
  readonly keys = new Set<string>();
  readonly #guardsRedirects: boolean;
  /** For each key that met a redirect, the origin that it was meant for. */
  readonly #homes = new Map<string, string>();

  constructor(guardsRedirects: boolean) {
    this.#guardsRedirects = guardsRedirects;
  }

  watch<T>(work: () => T): T {
    if (!isSubscribed) Wire.#subscribe();
    return current.run(this, work);
  }

  static #subscribe(): void {
    isSubscribed = true;
    subscribe("undici:request:create", (message) => {
      const [wire, { request }] = [current.getStore(), message as Announced];
      if (wire && Array.isArray(request.headers)) wire.#beforeSending(request);
    });
    subscribe("undici:request:headers", (message) => {
      const { request, response } = message as Required<Announced>;
      const wire = wireOf.get(request);
      if (wire && response.statusCode >= 300 && response.statusCode < 400) wire.#pinKeys(request);
    });
  }

  /** `fetch` would pass every key but `Authorization` on to another origin. */
  #beforeSending(request: Announced["request"]): void {
    const origin = String(request.origin);
    const staysHome = (key: string) => (this.#homes.get(key) ?? origin) === origin;
    const headers = pairsOf(request.headers);
    for (const key of keysIn(headers)) this.keys.add(key);
    const kept = headers.filter((header) => keysIn([header]).every(staysHome));
    if (kept.length < headers.length) request.headers = kept.flat();
    if (this.#guardsRedirects) wireOf.set(request, this);
  }

  #pinKeys({ origin, headers }: Announced["request"]): void {
    for (const key of keysIn(pairsOf(headers))) this.#homes.set(key, String(origin));
  }
}

function pairsOf(headers: readonly unknown[]): [string, unknown][] {
  return headers.flatMap((name, i) => (i % 2 === 0 ? [[String(name), headers[i + 1]]] : []));
}
