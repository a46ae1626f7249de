import { digestOf, type Member } from "@credalgraph/agents/internal";
import type { Usage } from "@credalgraph/core";
import { cached } from "@credalgraph/core/helpers";
import { Journal, type JournalFormat } from "@credalgraph/runs/internal";
import type { Request } from "../asking/requests.ts";
import { isFinding } from "../asking/unscored.ts";

/** What one request came to. It has a `value` or an `error`. */
export interface Outcome {
  value?: unknown;
  error?: { code: string; message: string };
  usage: Usage;
}

interface Entry extends Outcome {
  /** A digest of the member and of all that shaped the request. */
  request: string;
  member: string;
  kind: string;
}

const FORMAT: JournalFormat<Entry> = {
  opening: '{"request":"',
  keyOf: ({ request }) => request,
  accepts: (entry) =>
    Boolean(entry.usage) && ("value" in entry || typeof entry.error?.code === "string"),
  foreign: { code: "not-a-journal", expected: "one that a study wrote" },
};

export type ReplyCache = Awaited<ReturnType<typeof openReplyCache>>;

/**
 * Sees that each request is sent once: not again for another score, nor after a restart. The journal
 * at `path` holds every reply that was paid for, one a line. A dry run only reads it.
 */
export async function openReplyCache(
  path: string | undefined,
  mode: "read" | "lock",
  send: (member: Member, request: Request) => Promise<Outcome>,
) {
  const journal = path === undefined ? undefined : await Journal.open(path, FORMAT, { mode });
  const replies = new Map<string, Promise<Outcome>>();
  let recalled = 0;

  async function obtain(digest: string, member: Member, request: Request): Promise<Outcome> {
    const earlier = journal?.get(digest);
    // Other failures are of the network, the key or the settings, and are worth another try.
    if (earlier && (!earlier.error || isFinding(earlier.error))) {
      recalled++;
      return earlier;
    }
    const outcome = await send(member, request);
    const entry = { request: digest, member: member.id, kind: request.kind, ...outcome };
    if (mode === "lock") journal?.append(entry);
    return outcome;
  }

  /** The same request always gives the same object. */
  function replyTo(member: Member, request: Request, repeat: number): Promise<Outcome> {
    const asked = [member.id, member.model, member.examples ?? member.elicit];
    const digest = digestOf([...asked, request.kind, request.wording, repeat], 32);
    return cached(replies, digest, () => obtain(digest, member, request));
  }

  return { replyTo, countRecalled: () => recalled, close: () => journal?.close() };
}
