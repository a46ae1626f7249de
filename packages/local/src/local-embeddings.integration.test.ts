import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { cosines } from "../test/cosines.ts";
import reference from "../test/fixtures/embeddings.json" with { type: "json" };
import { startHub } from "../test/hub.ts";
import { failure, isolate, REQUEST, temporaryFolder, tinyModel } from "../test/sandbox.ts";
import { BERT_VARIANTS, type BertVariant, pooled, tinyBert } from "../test/tiny-bert.ts";
import { writeFiles } from "../test/tiny-checkpoint.ts";
import { LocalEmbeddings } from "./local-embeddings.ts";
import { modelFile } from "./store/model-file.ts";

const folderOf = (variant?: BertVariant, name = "tiny") =>
  writeFiles(join(temporaryFolder(), name), tinyBert(variant));
const tiny = (variant?: BertVariant) => new LocalEmbeddings({ model: folderOf(variant) });
const fileOf = (path: string) => modelFile({ path }, new AbortController().signal);

async function expectReference(model: LocalEmbeddings, name: keyof typeof BERT_VARIANTS) {
  const vectors = await model.embedDocuments(reference.tinyTexts);
  for (const cosine of cosines(vectors, reference.tiny[name])) expect(cosine).toBeCloseTo(1, 3);
}

beforeEach(isolate);

test.each(Object.keys(BERT_VARIANTS) as (keyof typeof BERT_VARIANTS)[])(
  "%s agrees with sentence-transformers",
  (name) => expectReference(tiny(BERT_VARIANTS[name]), name),
);

test("a model from the hub is pooled as its files say, and a GGUF file of it runs too", async () => {
  await startHub(tinyBert(BERT_VARIANTS["cls-by-flag"]));
  await expectReference(new LocalEmbeddings({ model: "acme/tiny-bert" }), "cls-by-flag");
  await expectReference(new LocalEmbeddings({ model: await fileOf(folderOf()) }), "bare");
});

test("a folder is converted again when only its pooling changes", async () => {
  const folder = folderOf({ files: pooled({ pooling_mode: "mean" }) });
  const first = await fileOf(folder);
  writeFiles(folder, { "1_Pooling/config.json": Buffer.from('{"pooling_mode": "cls"}') });
  expect(await fileOf(folder)).not.toBe(first);
});

test.each<[number, BertVariant]>([
  [64, {}],
  [20, { files: { "sentence_bert_config.json": { max_seq_length: 20 } } }],
  [30, { files: { "tokenizer_config.json": { model_max_length: 30 } } }],
])("reads %i tokens, to the last, and refuses one more", async (limit, variant) => {
  const model = tiny(variant);
  const start = "a ".repeat(limit - 3);
  const [one, other] = await model.embedDocuments([`${start} b`, `${start} c`]);
  expect(one).not.toEqual(other);
  await expect(model.embedQuery(`${start} b c`)).rejects.toThrow(
    failure("context-overflow", `"a a .* has ${limit + 1} tokens, and .* reads ${limit}`),
  );
});

test("a vector depends on its text alone, and control tokens in it are text", async () => {
  const model = tiny();
  const texts = ["where parcel", "a [SEP] b", "a [ sep ] b", "where parcel"];
  const [first, control, spaced, again] = await Promise.all(texts.map((t) => model.embedQuery(t)));
  expect(again).toEqual(first);
  expect(control).toEqual(spaced);
});

test("an E5 model gets its prefix, unless another is given", async () => {
  const model = folderOf({}, "e5-small");
  const bare = new LocalEmbeddings({ model, prefix: "" });
  const prefixed = await new LocalEmbeddings({ model }).embedQuery("where");
  expect(prefixed).toEqual(await bare.embedQuery("query: where"));
});

test("refuses blank text, and a model of the other kind", async () => {
  await expect(tiny().embedQuery(" \u200b")).rejects.toThrow(
    failure("unsupported-input", "nothing to embed"),
  );
  await expect(new LocalEmbeddings({ model: tinyModel().model }).load()).rejects.toThrow(
    failure("unsupported-model", "not an embedding model"),
  );
  await expect(tinyModel(tinyBert()).likelihoods(REQUEST)).rejects.toThrow(
    failure("unsupported-model", "is an embedding model"),
  );
});

test.each<[string, BertVariant]>([
  ["BertForMaskedLM", { config: { architectures: ["BertForMaskedLM"] } }],
  ["MPNetModel", { config: { model_type: "mpnet", architectures: ["MPNetModel"] } }],
  ["activation relu", { config: { hidden_act: "relu" } }],
  ["relative_key positions", { config: { position_embedding_type: "relative_key" } }],
  ["WordLevel", { tokenizer: { model: { type: "WordLevel", vocab: [["a", 0]] } } }],
  ["normaliser NFC", { normalizer: { type: "NFC" } }],
  ["added tokens", { tokenizer: { added_tokens: [{ id: 9, content: "ok", special: false }] } }],
  ["module .*Dense", { files: pooled({ pooling_mode: "mean" }, "Dense") }],
  ["pooling max", { files: pooled({ pooling_mode_max_tokens: true }) }],
  ["pooling cls and mean", { files: pooled({ pooling_mode: ["cls", "mean"] }) }],
  [
    "default prompt",
    { files: { "config_sentence_transformers.json": { default_prompt_name: "q" } } },
  ],
])("refuses %s by name, before its weights are fetched", async (name, variant) => {
  const hub = await startHub(tinyBert(variant));
  await expect(new LocalEmbeddings({ model: "acme/refused" }).load()).rejects.toThrow(
    failure("unsupported-model", name),
  );
  expect(hub.weightDownloads()).toEqual([]);
});
