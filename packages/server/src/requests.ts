// What a caller may ask, for adapters that need no database. It loads nothing of the server.
export { type Input, InputSchema, inputOf } from "./operations/questions/input.ts";
export { admitRequest, type Configured } from "./operations/questions/policy.ts";
