// Errors, arithmetic and other plumbing for the workspace packages. Not promised to users.

export * from "./abort.ts";
export { cached } from "./cached.ts";
export * from "./errors.ts";
export { groupBy } from "./group-by.ts";
export { defined, isBlank, isObject, isShallow, parseJson, pick, scalarText } from "./json.ts";
export { checkLimit, LIMITS } from "./limits.ts";
export * from "./numbers.ts";
export { invalidAt, parse } from "./parse.ts";
export { seededRandom, shuffled } from "./random.ts";
