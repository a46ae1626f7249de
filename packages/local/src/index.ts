export { ChatLocal, type ChatLocalCallOptions, type ChatLocalInput } from "./chat-local.ts";
export { DEFAULT_MODELS } from "./defaults.ts";
export { configureLocalModels } from "./engine/engine.ts";
export { LocalModelError } from "./errors.ts";
export { isEmbeddingModel, LocalEmbeddings } from "./local-embeddings.ts";
export { type Progress, startProgress, withProgress } from "./progress.ts";
export { openVectorCache, type VectorCache } from "./store/vector-cache.ts";
export type { LikelihoodRequest, Likelihoods } from "./types.ts";
