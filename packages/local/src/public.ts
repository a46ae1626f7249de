// The entry `credalgraph/local`.
export { ChatLocal, type ChatLocalCallOptions, type ChatLocalInput } from "./chat-local.ts";
export { LocalEmbeddings, type LocalEmbeddingsInput } from "./local-embeddings.ts";
export type { LikelihoodRequest, Likelihoods } from "./types.ts";
