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

// The first run downloads 480 MB.
test(
  "a model with XLM-R's tokenizer gives those vectors in every script",
  async () => {
    const { model, texts, vectors } = reference.multilingual;
    const embeddings = new LocalEmbeddings({ model });
    const found = cosines(await embeddings.embedDocuments(texts), vectors);
    for (const cosine of found) expect(cosine).toBeCloseTo(1, 2.5);
    for (const text of texts.slice(0, -1)) await embeddings.checkReadable(text);
    await expect(embeddings.checkReadable("𓀀𓀁 𓀂")).rejects.toThrow(/does not know the script/);
  },
  30 * 60_000,
);

test.each([
  ["ฉันลืมรหัสผ่าน", false],
  ["የይለፍ ቃሌን ረሳሁት።", false],
  ["order ពាក្យសម្ងាត់របស់ខ្ញុំបាត់ហើយ", false],
  ["😡😡", false],
  ["Where is my parcel? 😡😡😡", true],
  ["The parcel for สมชาย has not arrived", true],
  ["Où est mon colis ?", true],
])("an English model can read %s: %s", async (text, isReadable) => {
  const embeddings = new LocalEmbeddings({ model: "sentence-transformers/all-MiniLM-L6-v2" });
  const outcome = await embeddings.checkReadable(text).catch(({ code }) => code);
  expect(outcome).toBe(isReadable ? undefined : "unsupported-input");
});
