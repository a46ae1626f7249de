// The entry `credalgraph/eval`, which spans three packages.
export type { AggregateOptions } from "../packages/core/src/index.ts";
export * from "../packages/eval/src/index.ts";
export * from "../packages/runs/src/index.ts";
export * from "../packages/studies/src/index.ts";
