export { ChatLocal, type ChatLocalCallOptions, type ChatLocalInput } from "./chat-local.ts";
export { DEFAULT_MODELS } from "./defaults.ts";
export { LocalModelError, type LocalModelErrorCode } from "./errors.ts";
export { isEmbeddingModel, LocalEmbeddings } from "./local-embeddings.ts";
export { withCount } from "./progress.ts";
export { configureLocalModels } from "./settings.ts";
export { VectorCache } from "./store/vector-cache.ts";
export type { LikelihoodRequest, Likelihoods } from "./types.ts";
