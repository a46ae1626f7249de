// What reading and measuring runs needs of this package. It loads no LangChain.

export { NONE_OF_THESE, VERIFY_CANDIDATES } from "./ballot/names.ts";
export { withController } from "./calls/abort.ts";
export { callback, PanelOptionsSchema } from "./panel/options.ts";
export { fingerprint } from "./panel/settings.ts";
export { sameAnswer } from "./replies/same-answer.ts";
export { warn } from "./warn.ts";
