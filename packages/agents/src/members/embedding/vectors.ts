import type { LocalEmbeddings, VectorCache } from "@credalgraph/local";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import { Failure } from "../../calls/failure.ts";
import type { MemberCall } from "../../calls/member-call.ts";
import { tokensIn } from "../../calls/tokens.ts";
import { unit, type Vector } from "./classifier.ts";

/** An embedding model, and what is known of it before it is loaded. */
export interface EmbeddingClient {
  model: string;
  secrets: string[];
  /** Its dimensions or its prefix. */
  options?: unknown;
  /** A digest of any other settings that shape its vectors. */
  variant?: string | undefined;
  /** Where it is served. Absent if the model has no name, so that its vectors cannot be kept. */
  origin?: string | undefined;
  /** The most texts in one call of `embed`. */
  batchSize: number;
  /** `tokens` is absent unless the provider reports it. */
  embed(texts: string[], signal?: AbortSignal): Promise<{ vectors: number[][]; tokens?: number }>;
  /** Present if it runs in this process. */
  local?(): Promise<LocalEmbeddings>;
}

/** Fewer are embedded before anyone would wonder at the wait. */
const FEWEST_TO_ANNOUNCE = 200;
/** Its vector tells models apart, since a name, a tag or a deployment can come to mean another. */
const SIGNATURE = "Which model is this? 42";

export type Vectors = ReturnType<typeof vectorsFrom>;

/** A model's vectors, checked. The latest `kept` stay in memory. */
export function vectorsFrom(client: EmbeddingClient, kept: number) {
  const { model, options, variant, origin, batchSize, embed, local } = client;
  const known = new LRUCache<string, Vector>({ max: kept });
  /** Questions take turns to embed what is missing, so that no text is paid for twice. */
  const turns = new PQueue({ concurrency: 1 });
  let onDisk: VectorCache | undefined;
  let dimensions: number | undefined;

  return {
    has: (text: string) => known.has(text),
    /** On the question's clock. */
    async ofMessage(call: MemberCall, message: string): Promise<Vector> {
      if (local) await (await local()).checkReadable(message);
      return (await request(call, [message]))[0]!;
    },
    /** Embeds each text once, off the question's clock. Those in `lasting` are also kept on disk. */
    ofTexts: (call: MemberCall, texts: string[], lasting: Set<string>) =>
      turns.add(() => findAll(call, texts, lasting), { signal: call.signal }),
  };

  async function findAll(call: MemberCall, texts: string[], lasting: Set<string>) {
    const found = new Map<string, Vector>();
    const keep = (text: string, vector: Vector | undefined) => {
      known.set(text, vector);
      if (vector) found.set(text, vector);
    };
    const findMissing = () => [...new Set(texts)].filter((text) => !found.has(text));

    for (const text of texts) keep(text, known.get(text));
    if (findMissing().some((text) => lasting.has(text))) onDisk ??= await openCache(call);
    for (const text of findMissing()) keep(text, onDisk?.get(text));

    const missing = findMissing();
    // Each chunk is kept as it arrives, so that a failure loses only those not yet sent.
    const embedAll = async (setDone?: (count: number) => void) => {
      for (let start = 0; start < missing.length; start += batchSize) {
        const chunk = missing.slice(start, start + batchSize);
        const vectors = await offTheClock(call, chunk);
        const embedded = chunk.map((text, i): [string, Vector] => [text, vectors[i]!]);
        for (const [text, vector] of embedded) keep(text, vector);
        await onDisk?.add(embedded.filter(([text]) => lasting.has(text)));
        setDone?.(start + chunk.length);
      }
      return found;
    };
    if (missing.length < FEWEST_TO_ANNOUNCE) return embedAll();
    const { withProgress } = await import("@credalgraph/local");
    const label = `Embedding labels and examples with ${model}`;
    return withProgress(label, missing.length, "texts", embedAll);
  }

  async function openCache(call: MemberCall): Promise<VectorCache | undefined> {
    if (origin === undefined) return undefined;
    const [signature] = await offTheClock(call, [SIGNATURE]);
    const { openVectorCache } = await import("@credalgraph/local");
    return openVectorCache([model, options, variant, origin], signature!);
  }

  /** A hosted request has a clock of its own. A local model cannot hang, and needs none. */
  function offTheClock(call: MemberCall, texts: string[]): Promise<Vector[]> {
    if (!local) return call.aside((own) => request(own, texts));
    return call.prepare(async () => checked((await embed(texts)).vectors, texts));
  }

  function request(call: MemberCall, texts: string[]): Promise<Vector[]> {
    return call.attempt(async ({ signal }) => {
      const { vectors, tokens = 0 } = await embed(texts, signal);
      // Most clients report no tokens, and only here is it known how much they were sent.
      if (!local) call.addUsage({ input_tokens: tokens, estimate: tokensIn(texts) });
      return checked(vectors, texts);
    });
  }

  function checked(vectors: number[][], texts: string[]): Vector[] {
    const length = dimensions ?? vectors?.[0]?.length;
    const isSound = (vector: number[]) =>
      vector?.length === length && vector?.every(Number.isFinite) && vector.some(Boolean);
    if (vectors?.length !== texts.length || !vectors.every(isSound)) {
      const fault = "A vector is missing, empty, all zeros, not finite or of another length";
      throw new Failure("invalid-reply", `${fault}. Check the embedding model and its key.`);
    }
    dimensions = length;
    return vectors.map(unit);
  }
}
