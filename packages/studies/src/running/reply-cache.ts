import type { Member } from "@credalgraph/agents/internal";
import { digestOf } from "@credalgraph/agents/internal";
import type { Usage } from "@credalgraph/core";
import type { JournalFormat } from "@credalgraph/runs/internal";
import { Journal } from "@credalgraph/runs/internal";
import type { Request } from "../asking/request.ts";
import { isFinding } from "../asking/unscored.ts";

/** What one request came to. It has a `value` or an `error`. */
interface Entry {
  /** A digest of the member and of all that shaped the request. */
  request: string;
  member: string;
  kind: string;
  value?: unknown;
  error?: { code: string; message: string };
  usage: Usage;
}

const FORMAT: JournalFormat<Entry> = {
  opening: '{"request":"',
  keyOf: ({ request }) => request,
  accepts: (entry) =>
    Boolean(entry.usage) && ("value" in entry || typeof entry.error?.code === "string"),
  foreign: { code: "not-a-journal", expected: "one that a study wrote" },
};

/** Every reply that was paid for, one a line. Without a path, nothing is kept. */
export async function openJournal(path: string | undefined, mode: "read" | "lock") {
  return path === undefined ? undefined : Journal.open(path, FORMAT, { mode });
}

/** Gets a reply that the journal lacks. */
export interface ReplySource {
  /** Its replies are real, and so go in the journal. */
  readonly isReal: boolean;
  send(member: Member, request: Request<unknown>): Promise<Outcome>;
}

export type Outcome = Pick<Entry, "value" | "error" | "usage">;

/** Other failures are of the network, the key or the settings, and are worth another try. */
export function isFinal({ error }: Outcome): boolean {
  return !error || isFinding(error);
}

/** Sees that each request is put once: not again for another score, nor after a restart. */
export class ReplyCache {
  readonly #journal: Journal<Entry> | undefined;
  readonly #source: ReplySource;
  readonly #entries = new Map<string, Promise<Entry>>();
  /** Requests that the journal answered. */
  recalled = 0;

  constructor(journal: Journal<Entry> | undefined, source: ReplySource) {
    this.#journal = journal;
    this.#source = source;
  }

  entryFor(member: Member, request: Request<unknown>, repeat: number): Promise<Entry> {
    const essence = [
      member.id,
      member.model,
      member.examples ?? member.elicit,
      request.kind,
      request.wording,
      repeat,
    ];
    const digest = digestOf(essence, 32);
    if (!this.#entries.has(digest))
      this.#entries.set(digest, this.#obtain(digest, member, request));
    return this.#entries.get(digest)!;
  }

  async #obtain(digest: string, member: Member, request: Request<unknown>): Promise<Entry> {
    const earlier = this.#journal?.get(digest);
    if (earlier && isFinal(earlier)) {
      this.recalled++;
      return earlier;
    }
    const outcome = await this.#source.send(member, request);
    const entry = { request: digest, member: member.id, kind: request.kind, ...outcome };
    if (this.#source.isReal) this.#journal?.append(entry);
    return entry;
  }
}
