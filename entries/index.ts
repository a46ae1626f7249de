// The entry `credalgraph`. A recorder writes a run, and so lives with the runs.
export * from "../packages/agents/src/index.ts";
export * from "../packages/runs/src/recording/recorder.ts";
