import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import type { MemberCall } from "../calls/member-call.ts";
import type { MemberFunction, MemberKind } from "./member.ts";
import type { ReportRequest } from "./report-request.ts";
import { byCandidate } from "./report-request.ts";

/** The user's own code, which hands over its numbers. */
export const functionMember: MemberKind = {
  matches: (model) => typeof model === "function",
  create: (_, { model }) => ({
    model: "function",
    elicit: null,
    secrets: [],
    runs: "as-code",
    seesOrder: false,
    report: (call, request) => askFunction(model as MemberFunction, call, request),
  }),
};

function askFunction(classify: MemberFunction, call: MemberCall, request: ReportRequest) {
  const { question, candidates, instructions } = request.ballot;
  const method = request.method.name;
  return call.attempt(async (config) => {
    const { signal } = config;
    const run = () =>
      classify({ question, candidates: [...candidates], instructions, method, signal });
    // Models that the function calls are then traced, and muted, as members are.
    const reply = config.callbacks
      ? AsyncLocalStorageProviderSingleton.runWithConfig(config, run)
      : run();
    const stated = await reply;
    // A price says that the function pays for something, but it has not said for how much.
    if (call.member.price) call.addUsage(undefined);
    return byCandidate(stated, request);
  });
}
