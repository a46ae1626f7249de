import { LRUCache } from "lru-cache";
import { unlessAborted } from "../../calls/abort.ts";
import { Failure } from "../../calls/failure.ts";
import { unit, type Vector } from "./classifier.ts";

type Embed = (texts: string[]) => Promise<number[][]>;

/** A model's vectors, checked. */
export class Vectors {
  readonly #embed: Embed;
  readonly #known: LRUCache<string, Vector>;
  readonly #inFlight = new Map<string, Promise<Vector>>();
  #dimensions: number | undefined;

  constructor(embed: Embed, kept: number) {
    this.#embed = embed;
    this.#known = new LRUCache({ max: kept });
  }

  async fresh(texts: string[]): Promise<Vector[]> {
    const vectors = await this.#embed(texts);
    const dimensions = this.#dimensions ?? vectors?.[0]?.length;
    // Google's client answers a failed request with empty vectors.
    const isSound = (vector: number[]) =>
      vector?.length === dimensions && vector?.every(Number.isFinite) && vector.some(Boolean);
    if (vectors?.length !== texts.length || !vectors.every(isSound)) {
      const fault = "A vector is missing, empty, all zeros, not finite or of another length";
      throw new Failure("invalid-reply", `${fault}. Check the embedding model and its key.`);
    }
    this.#dimensions = dimensions;
    return vectors.map(unit);
  }

  /** Embeds each text once, however many questions ask for it at a time. */
  async cached(texts: readonly string[], signal?: AbortSignal): Promise<Map<string, Vector>> {
    const missing = [...new Set(texts)].filter(
      (text) => !this.#known.has(text) && !this.#inFlight.has(text),
    );
    if (missing.length > 0) this.#request(missing, signal);
    const vectors = await Promise.all(
      texts.map((text) => this.#known.get(text) ?? this.#inFlight.get(text)!),
    );
    return new Map(texts.map((text, i) => [text, vectors[i]!]));
  }

  /** Once `signal` aborts, later questions do not wait for this request: it may never end. */
  #request(texts: string[], signal: AbortSignal | undefined): void {
    const batch = this.fresh(texts);
    for (const [i, text] of texts.entries()) {
      const vector = batch.then((vectors) => {
        this.#known.set(text, vectors[i]);
        return vectors[i]!;
      });
      this.#inFlight.set(text, vector);
    }
    const forget = () => texts.map((text) => this.#inFlight.delete(text));
    unlessAborted(batch, signal).then(forget, forget);
  }
}
