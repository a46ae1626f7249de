export { DEFAULT_MODELS } from "./defaults.ts";
export { configureLocalModels } from "./engine/engine.ts";
export { LocalModelError } from "./errors.ts";
export { isEmbeddingModel } from "./local-embeddings.ts";
export { type Progress, startProgress, withProgress } from "./progress.ts";
export * from "./public.ts";
export { openVectorCache, type VectorCache } from "./store/vector-cache.ts";
