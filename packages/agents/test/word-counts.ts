import { Embeddings } from "@langchain/core/embeddings";

/** Embeds a text as the counts of its words, and keeps what it was asked. */
export class WordCounts extends Embeddings {
  readonly asked: string[] = [];
  readonly #places = new Map<string, number>();

  constructor() {
    super({});
  }

  async embedQuery(text: string): Promise<number[]> {
    this.asked.push(text);
    const vector = Array<number>(128).fill(0);
    for (const word of text.toLowerCase().match(/\w+/g) ?? []) {
      if (!this.#places.has(word)) this.#places.set(word, this.#places.size % vector.length);
      vector[this.#places.get(word)!]!++;
    }
    return vector;
  }

  embedDocuments(texts: string[]): Promise<number[][]> {
    return Promise.all(texts.map((text) => this.embedQuery(text)));
  }
}

export const EXAMPLES = {
  refund: ["money back please", "send money back", "refund money please"],
  delivery: ["parcel is late", "where is parcel", "late delivery parcel"],
};

/** Two embedding members. */
export function embedders(examples?: Record<string, string[]>) {
  return { a: { model: new WordCounts(), examples }, b: { model: new WordCounts(), examples } };
}
