import { expect, test } from "vitest";
import { LocalEmbeddings } from "../src/index.ts";
import { cosines } from "./cosines.ts";
import reference from "./fixtures/embeddings.json" with { type: "json" };

// The first run downloads 224 MB.
test.each(Object.entries(reference.models))(
  "%s gives the vectors that sentence-transformers does",
  async (model, expected) => {
    const vectors = await new LocalEmbeddings({ model }).embedDocuments(reference.texts);
    for (const cosine of cosines(vectors, expected)) expect(cosine).toBeCloseTo(1, 2.5);
  },
  30 * 60_000,
);
