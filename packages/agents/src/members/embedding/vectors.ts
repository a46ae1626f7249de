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

/** A model's vectors, checked. */
export class Vectors {
  readonly #client: EmbeddingClient;
  readonly #known: LRUCache<string, Vector>;
  /** Questions take turns to embed what is missing, so that no text is paid for twice. */
  readonly #turns = new PQueue({ concurrency: 1 });
  #cache: VectorCache | undefined;
  #dimensions: number | undefined;

  constructor(client: EmbeddingClient, kept: number) {
    this.#client = client;
    this.#known = new LRUCache({ max: kept });
  }

  has(text: string): boolean {
    return this.#known.has(text);
  }

  /** On the question's clock. */
  async ofMessage(call: MemberCall, message: string): Promise<Vector> {
    const local = await this.#client.local?.();
    await local?.checkReadable(message);
    return (await this.#request(call, [message]))[0]!;
  }

  /** Embeds each text once, off the question's clock. Those in `lasting` are also kept on disk. */
  ofTexts(call: MemberCall, texts: string[], lasting: Set<string>): Promise<Map<string, Vector>> {
    return this.#turns.add(() => this.#findAll(call, texts, lasting), { signal: call.signal });
  }

  async #findAll(call: MemberCall, texts: string[], lasting: Set<string>) {
    const { model, batchSize } = this.#client;
    const found = new Map<string, Vector>();
    const keep = (text: string, vector: Vector | undefined) => {
      this.#known.set(text, vector);
      if (vector) found.set(text, vector);
    };
    const findMissing = () => [...new Set(texts)].filter((text) => !found.has(text));

    for (const text of texts) keep(text, this.#known.get(text));
    const mayBeOnDisk = findMissing().some((text) => lasting.has(text));
    const cache = mayBeOnDisk ? await this.#open(call) : undefined;
    for (const text of findMissing()) keep(text, cache?.get(text));

    const missing = findMissing();
    // Each chunk is kept as it arrives, so that a failure loses only those not yet sent.
    const embedAll = async (setDone?: (count: number) => void) => {
      for (let start = 0; start < missing.length; start += batchSize) {
        const chunk = missing.slice(start, start + batchSize);
        const vectors = await this.#offTheClock(call, chunk);
        const embedded = chunk.map((text, i): [string, Vector] => [text, vectors[i]!]);
        for (const [text, vector] of embedded) keep(text, vector);
        await cache?.add(embedded.filter(([text]) => lasting.has(text)));
        setDone?.(start + chunk.length);
      }
      return found;
    };
    if (missing.length < FEWEST_TO_ANNOUNCE) return embedAll();
    const { withProgress } = await import("@credalgraph/local");
    const label = `Embedding labels and examples with ${model}`;
    return withProgress(label, missing.length, "texts", embedAll);
  }

  async #open(call: MemberCall): Promise<VectorCache | undefined> {
    const { model, options, variant, origin } = this.#client;
    if (this.#cache || origin === undefined) return this.#cache;
    const [signature] = await this.#offTheClock(call, [SIGNATURE]);
    const { openVectorCache } = await import("@credalgraph/local");
    this.#cache = await openVectorCache([model, options, variant, origin], signature!);
    return this.#cache;
  }

  /** A hosted request has a clock of its own. A local model cannot hang, and needs none. */
  #offTheClock(call: MemberCall, texts: string[]): Promise<Vector[]> {
    if (!this.#client.local) return call.aside((own) => this.#request(own, texts));
    return call.prepare(async () =>
      this.#checked((await this.#client.embed(texts)).vectors, texts),
    );
  }

  #request(call: MemberCall, texts: string[]): Promise<Vector[]> {
    return call.attempt(async ({ signal }) => {
      const { vectors, tokens = 0 } = await this.#client.embed(texts, signal);
      // Most clients report no tokens, and only here is it known how much they were sent.
      if (!this.#client.local) call.addUsage({ input_tokens: tokens, estimate: tokensIn(texts) });
      return this.#checked(vectors, texts);
    });
  }

  #checked(vectors: number[][], texts: string[]): Vector[] {
    const dimensions = this.#dimensions ?? vectors?.[0]?.length;
    const isSound = (vector: number[]) =>
      vector?.length === dimensions && vector?.every(Number.isFinite) && vector.some(Boolean);
    if (vectors?.length !== texts.length || !vectors.every(isSound)) {
      const fault = "A vector is missing, empty, all zeros, not finite or of another length";
      throw new Failure("invalid-reply", `${fault}. Check the embedding model and its key.`);
    }
    this.#dimensions = dimensions;
    return vectors.map(unit);
  }
}
