// The entry `credalgraph/local`.
export { ChatLocal, type ChatLocalCallOptions, type ChatLocalInput } from "./chat-local.ts";
export type { LikelihoodRequest, Likelihoods } from "./types.ts";
