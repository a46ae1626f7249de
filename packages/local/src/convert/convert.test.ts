import { join } from "node:path";
import * as fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import reference from "../../test/fixtures/reference.json" with { type: "json" };
import { failure, isolate, temporaryFolder, tinyModel } from "../../test/sandbox.ts";
import {
  type Files,
  tinyCheckpoint,
  VARIANTS,
  type Variant,
  writeFiles,
} from "../../test/tiny-checkpoint.ts";
import { LocalModelError } from "../errors.ts";
import { hashFile } from "../store/digest.ts";
import { checkpointAt } from "./checkpoint.ts";
import { convert } from "./convert.ts";

async function convertFiles(files: Files): Promise<string> {
  const folder = writeFiles(temporaryFolder(), files);
  await convert(checkpointAt(folder, "tiny"), join(folder, "out.gguf"));
  return hashFile(join(folder, "out.gguf"));
}

beforeEach(isolate);

test.each(Object.keys(VARIANTS) as (keyof typeof VARIANTS)[])(
  "%s agrees with transformers",
  async (name) => {
    const { request, inputTokens, logProbabilities } = reference.tiny[name];
    const result = await tinyModel(tinyCheckpoint(VARIANTS[name])).likelihoods(request);
    expect(result.inputTokens).toBe(inputTokens);
    for (const [index, probability] of result.probabilities.entries()) {
      expect(Math.abs(Math.log(probability) - logProbabilities[index]!)).toBeLessThan(0.25);
    }
  },
);

test("a byte-order mark, or a template in a file of its own, changes nothing", async () => {
  const plain = tinyCheckpoint();
  const resaved = {
    ...tinyCheckpoint({ settings: { chat_template: null } }),
    "chat_template.jinja": Buffer.from(
      JSON.parse(`${plain["tokenizer_config.json"]}`).chat_template,
    ),
    "config.json": Buffer.from(`\uFEFF${plain["config.json"]}\r\n`),
  };
  expect(await convertFiles(resaved)).toBe(await convertFiles(plain));
});

test.each<[string, Variant]>([
  ["Qwen2ForCausalLM", { config: { model_type: "qwen2", architectures: ["Qwen2ForCausalLM"] } }],
  [
    "LlamaForSequenceClassification",
    { config: { architectures: ["LlamaForSequenceClassification"] } },
  ],
  ["rope scaling yarn", { config: { rope_scaling: { rope_type: "yarn", factor: 4 } } }],
  ["activation gelu", { config: { hidden_act: "gelu" } }],
  ["bias", { config: { attention_bias: true } }],
  ["already quantised", { config: { quantization_config: { bits: 4 } } }],
  ["unknown tensor model.layers.1", { config: { num_hidden_layers: 1 } }],
  ["Unigram", { bpe: { type: "Unigram" } }],
  ["NFC", { tokenizer: { normalizer: { type: "NFC" } } }],
  ["Metaspace", { tokenizer: { pre_tokenizer: { type: "Metaspace" } } }],
])("refuses %s by name", async (name, variant) => {
  await expect(convertFiles(tinyCheckpoint(variant))).rejects.toThrow(
    failure("unsupported-model", name),
  );
});

const { "model.safetensors": weights = Buffer.of(), ...described } = tinyCheckpoint();
const withWeights = (bytes: Buffer) => ({ ...described, "model.safetensors": bytes });
const index = (file: string) => Buffer.from(JSON.stringify({ weight_map: { a: file } }));

test.each<[string, Files]>([
  ["model.safetensors is missing", described],
  ["cut short", withWeights(weights.subarray(0, -1))],
  ["Git LFS pointer", withWeights(Buffer.from("version https://git-lfs.github.com/spec/v1"))],
  ["no safetensors header", withWeights(Buffer.of())],
  ["NaN", withWeights(Buffer.from(weights).fill(0xff, weights.length - 2))],
  ["config.json cannot be read", { ...tinyCheckpoint(), "config.json": Buffer.from("{") }],
  ["hidden_size", tinyCheckpoint({ config: { hidden_size: -1 } })],
  ["not config.json's", tinyCheckpoint({ config: { hidden_size: 128 } })],
  [
    "layers.2.input_layernorm.weight is missing",
    tinyCheckpoint({ config: { num_hidden_layers: 3 } }),
  ],
  ["more tokens", tinyCheckpoint({ config: { vocab_size: 100 } })],
  ["eos_token", tinyCheckpoint({ settings: { eos_token: "absent" } })],
  [
    "index.json cannot be read",
    { ...described, "model.safetensors.index.json": index("../a.safetensors") },
  ],
])("reports damage: %s", async (message, files) => {
  await expect(convertFiles(files)).rejects.toThrow(failure("corrupt-model", message));
});

test("one wrong byte in a description either converts or fails with our own error", async () => {
  const files = tinyCheckpoint();
  const damage = fc.tuple(fc.constantFrom(...Object.keys(files)), fc.nat(2000), fc.nat(127));
  const property = fc.asyncProperty(damage, async ([name, position, byte]) => {
    const bytes = Buffer.from(files[name]!);
    bytes[position % bytes.length] = byte;
    const outcome = await convertFiles({ ...files, [name]: bytes }).catch((error) => error);
    expect(outcome).toSatisfy(
      (value) => typeof value === "string" || value instanceof LocalModelError,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
