// What reading and measuring runs needs of this package. It loads neither LangChain nor zod.

export { createComparer } from "./ballot/comparer.ts";
export { toPlainMessages } from "./ballot/messages.ts";
export { likeShortlist } from "./ballot/shortlist.ts";
export { reportOnSamples, tally } from "./ballot/tally.ts";
export { withController } from "./calls/abort.ts";
export { tokensIn } from "./calls/tokens.ts";
export { digestOf } from "./digest.ts";
export { outageOf } from "./panel/outage.ts";
export { checkFit } from "./panel/profile-fit.ts";
export { fingerprint, frameMembers, identityOf } from "./panel/settings.ts";
export { warn } from "./warn.ts";
