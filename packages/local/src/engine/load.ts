import { cached } from "@credalgraph/core/helpers";
import { LRUCache } from "lru-cache";
import type { LlamaModel } from "node-llama-cpp";
import { shared } from "../abort.ts";
import { POOLING } from "../convert/gguf.ts";
import { contextOverflow, corruptModel, reasonOf, unsupportedModel } from "../errors.ts";
import { modelFile } from "../store/model-file.ts";
import type { Source } from "../store/source.ts";
import { locate } from "../store/source.ts";
import { type Engine, startEngine } from "./engine.ts";
import { Reader } from "./reader.ts";
import { takeTurn } from "./turns.ts";

export type LoadedModel = Awaited<ReturnType<typeof load>>;

const loaders = new Map<string, (signal?: AbortSignal) => Promise<LoadedModel>>();

const sources = new WeakMap<object, Source>();

/** The process's one copy of a model. Each `user` keeps to the place where it first found it. */
export async function loadModel(user: { model: string }, signal?: AbortSignal) {
  const source = cached(sources, user, () => locate(user.model));
  const makeLoader = () => shared((signal) => load(source, signal));
  return cached(loaders, JSON.stringify(source), makeLoader)(signal);
}

async function load(source: Source, signal: AbortSignal) {
  // The engine comes first: its absence should not be found out after a long download.
  const engine = await startEngine(signal);
  const path = await modelFile(source, signal);
  const model = await takeTurn(() => open(engine, path, signal), signal);
  const pooling = model.fileInfo.architectureMetadata.pooling_type ?? 0;
  return {
    name: "repo" in source ? source.repo : source.path,
    /** It gives vectors, and no text. Only then does a file say how to pool its tokens' vectors. */
    isEmbedder: Object.values(POOLING).includes(pooling),
    model,
    reader: new Reader(model),
    /** A second memory for the bare prompt, so that new candidates do not evict the instructions. */
    bareReader: new Reader(model),
    /** Each candidate's log-likelihood after the bare prompt. */
    bareScores: new LRUCache<string, number>({
      max: 10_000,
      maxSize: 1_000_000,
      sizeCalculation: (_score, candidate) => candidate.length + 1,
    }),
  };
}

async function open(engine: Engine, path: string, signal: AbortSignal): Promise<LlamaModel> {
  engine.complaints.length = 0;
  try {
    return await engine.llama.loadModel({ modelPath: path, loadSignal: signal });
  } catch (cause) {
    const reason = engine.complaints[0] ?? reasonOf(cause);
    const problem = `Could not load ${path} (${reason}).`;
    throw /unknown|unsupported|memory|VRAM/i.test(reason)
      ? unsupportedModel(`${problem} Use another model, or a newer node-llama-cpp.`, cause)
      : corruptModel(`${problem} It is damaged, cut short or not GGUF: download it again.`, cause);
  }
}

/** The most tokens that a model can hold, prompt and answer together. */
export function contextLimit({ model }: LoadedModel): number {
  return model.trainContextSize - 1;
}

export function requireFit(loaded: LoadedModel, tokens: number): void {
  if (tokens <= contextLimit(loaded)) return;
  throw contextOverflow(
    `The prompt needs ${tokens} tokens, and the context of ${loaded.name} holds ` +
      `${contextLimit(loaded)}. Shorten it, or use a model with a longer context.`,
  );
}
