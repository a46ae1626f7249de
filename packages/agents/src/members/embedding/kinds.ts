import type { LocalEmbeddings } from "@credalgraph/local";
import type { MemberCall } from "../../calls/member-call.ts";
import { chatMember } from "../chat.ts";
import type { MemberKind, MemberModel, MemberOptions } from "../member.ts";
import { invalidMember, KIND_OPTIONS } from "../member.ts";
import { embedder, refuseTask } from "./embedder.ts";
import { type Described, hostedClient } from "./hosted.ts";
import type { EmbeddingClient } from "./vectors.ts";

const LOCAL = "local:";
/** About a second's work, which is the most that an interrupted start loses. */
const LOCAL_CHUNK = 100;

/** They publish nothing else, so their models are known for what they are before any download. */
const EMBEDDING_PUBLISHERS = /^(sentence-transformers|intfloat)\//;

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
    if (isEmbedder(options)) {
      if (elicit) throw invalidMember(id, KIND_OPTIONS.elicit);
      return asEmbedder;
    }
    const asChat = chatMember.create(id, options);
    return elicit ? asChat : onceLoaded(id, name, asChat, asEmbedder);
  },
};

/** Whether a member is known to be an embedding model, before it is set up. */
export function isEmbedder({ model, examples }: MemberOptions): boolean {
  if (!localMember.matches(model)) return embeddingsMember.matches(model);
  return Boolean(examples) || EMBEDDING_PUBLISHERS.test((model as string).slice(LOCAL.length));
}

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

function clientFrom(given: Described): EmbeddingClient {
  if (given._llmType?.() !== "local") return hostedClient(given);
  return localClient(String(given.model), given as unknown as LocalEmbeddings);
}

/** The package is imported only when the model is first needed. */
function localClient(name: string, given?: LocalEmbeddings): EmbeddingClient {
  let model = given;
  const get = async () => {
    const local = await import("@credalgraph/local");
    model ??= new local.LocalEmbeddings({ model: name });
    return model;
  };
  return {
    model: LOCAL + name,
    options: given?.prefix,
    secrets: [],
    origin: "",
    batchSize: LOCAL_CHUNK,
    // Messages are embedded as documents too, since they are compared with other messages.
    embed: async (texts) => ({ vectors: await (await get()).embedDocuments(texts) }),
    local: get,
  };
}
