import { basename } from "node:path";
import { parse } from "@credalgraph/core/helpers";
import { Embeddings } from "@langchain/core/embeddings";
import { z } from "zod";
import { checkReadable, embed } from "./embed/embed.ts";
import { loadModel } from "./engine/load.ts";
import { unsupportedModel } from "./errors.ts";

export interface LocalEmbeddingsInput {
  /** `owner/repo` or `owner/repo/file.gguf`, either with `@revision`; a folder; or a .gguf file. */
  model: string;
  /** Goes before every text. The default is none, or `query: ` for a model with `e5` in its name. */
  prefix?: string | undefined;
}

const Options = z.strictObject({ model: z.string(), prefix: z.string().optional() });

/** The E5 models were trained with a prefix, and their files do not say so. */
const E5 = /\be5\b/i;

/**
 * An embedding model that runs in this process, on llama.cpp. It is downloaded on first use. Its
 * vectors have length 1, and a text past its limit is refused, never cut short.
 *
 * @example
 * const embeddings = new LocalEmbeddings({ model: "sentence-transformers/all-MiniLM-L6-v2" });
 * const vector = await embeddings.embedQuery("Where is my parcel?");
 */
export class LocalEmbeddings extends Embeddings {
  readonly model: string;
  readonly prefix: string | undefined;

  constructor(fields: LocalEmbeddingsInput) {
    super({});
    const { model, prefix } = parse(Options, fields, "unsupported-input", "The model's options");
    this.model = model;
    this.prefix = prefix;
  }

  _llmType(): string {
    return "local";
  }

  /** Downloads, converts and loads the model now, rather than during the first call. */
  async load(signal?: AbortSignal): Promise<void> {
    await this.loaded(signal);
  }

  async embedDocuments(texts: string[]): Promise<number[][]> {
    const prefix = this.prefix ?? (E5.test(basename(this.model)) ? "query: " : "");
    return embed(await this.loaded(), texts, prefix);
  }

  async embedQuery(text: string): Promise<number[]> {
    return (await this.embedDocuments([text]))[0]!;
  }

  /** Throws if the tokenizer does not know much of a text, whose vector would then mean nothing. */
  async checkReadable(text: string): Promise<void> {
    checkReadable(await this.loaded(), text);
  }

  private async loaded(signal?: AbortSignal) {
    const loaded = await loadModel(this, signal);
    if (loaded.isEmbedder) return loaded;
    throw unsupportedModel(
      `${loaded.name} is not an embedding model. Use one, such as sentence-transformers/all-MiniLM-L6-v2.`,
    );
  }
}

/** Only its files can tell, so this downloads and loads the model. */
export async function isEmbeddingModel(model: string, signal?: AbortSignal): Promise<boolean> {
  return (await loadModel({ model }, signal)).isEmbedder;
}
