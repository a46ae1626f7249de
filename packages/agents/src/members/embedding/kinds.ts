import type { LocalEmbeddings } from "@credalgraph/local";
import type { EmbeddingsInterface } from "@langchain/core/embeddings";
import { AsyncCaller } from "@langchain/core/utils/async_caller";
import type { MemberCall } from "../../calls/member-call.ts";
import { isSecret } from "../../calls/redact.ts";
import { chatMember } from "../chat.ts";
import { invalidMember, KIND_OPTIONS, type MemberKind, type MemberModel } from "../member.ts";
import { type EmbeddingClient, embedder, refuseTask } from "./embedder.ts";

const LOCAL = "local:";

/** They publish nothing else, so their models are known for what they are before any download. */
const EMBEDDING_PUBLISHERS = /^(sentence-transformers|intfloat)\//;

/** The fields by which LangChain's embeddings show what they are. Any may be missing. */
interface Described extends EmbeddingsInterface {
  model?: unknown;
  dimensions?: unknown;
  prefix?: unknown;
  apiKey?: unknown;
  clientConfig?: { apiKey?: unknown };
  _llmType?(): string;
}

/** Any LangChain `Embeddings`. */
export const embeddingsMember: MemberKind = {
  matches: (model) => typeof (model as Described | null)?.embedDocuments === "function",
  options: ["examples"],
  create: (id, { model, examples }) => embedder(id, clientFrom(model as Described), examples),
};

/** A `local:` string, which names a chat model or an embedding model. */
export const localMember: MemberKind = {
  matches: (model) => typeof model === "string" && model.startsWith(LOCAL) && model !== LOCAL,
  options: ["elicit", "examples"],
  create(id, options) {
    const { elicit, examples } = options;
    const name = (options.model as string).slice(LOCAL.length);
    const asEmbedder = embedder(id, localClient(name), examples);
    if (examples || EMBEDDING_PUBLISHERS.test(name)) {
      if (elicit) throw invalidMember(id, KIND_OPTIONS.elicit);
      return asEmbedder;
    }
    const asChat = chatMember.create(id, options);
    return elicit ? asChat : onceLoaded(id, name, asChat, asEmbedder);
  },
};

/** A member that is taken for a chat model until its files show that it is not. */
function onceLoaded(id: string, name: string, chat: MemberModel, other: MemberModel): MemberModel {
  const embeds = (call: MemberCall) =>
    call.prepare(async (signal) =>
      (await import("@credalgraph/local")).isEmbeddingModel(name, signal),
    );
  return {
    ...chat,
    report: async (call, request) => ((await embeds(call)) ? other : chat).report(call, request),
    chanceOfAnswer: async (call, ...rest) =>
      (await embeds(call)) ? refuseTask(id, "verify") : chat.chanceOfAnswer!(call, ...rest),
    propose: async (call, ...rest) =>
      (await embeds(call)) ? refuseTask(id, "propose") : chat.propose!(call, ...rest),
  };
}

function localClient(name: string): EmbeddingClient {
  let loading: Promise<LocalEmbeddings> | undefined;
  const load = async (signal?: AbortSignal) => {
    loading ??= import("@credalgraph/local").then(
      (local) => new local.LocalEmbeddings({ model: name }),
    );
    const model = await loading;
    await model.load(signal);
    return model;
  };
  return { model: LOCAL + name, secrets: [], isLocal: true, load };
}

function clientFrom(given: Described): EmbeddingClient {
  const { model, dimensions, prefix, apiKey, clientConfig } = given;
  const isLocal = given._llmType?.() === "local";
  const provider = isLocal ? "local" : "embeddings";
  const adapted = withoutRetries(given);
  return {
    model: typeof model === "string" ? `${provider}:${model}` : provider,
    secrets: [apiKey, clientConfig?.apiKey].filter(isSecret),
    isLocal,
    options: dimensions ?? prefix,
    async load(signal) {
      if (isLocal) await (given as LocalEmbeddings).load(signal);
      return adapted;
    },
  };
}

/** OpenAI's client would retry six times by itself. A subclass is not copied: it may have private fields. */
function withoutRetries(model: Described): Described {
  const prototype = Object.getPrototypeOf(model);
  if (!Object.hasOwn(prototype ?? {}, "embeddingWithRetry")) return model;
  const caller = new AsyncCaller({ maxRetries: 0 });
  return Object.assign(Object.create(prototype), model, { caller });
}
