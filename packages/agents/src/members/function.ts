import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import type { Topic } from "../ballot/ballot.ts";
import { InnerCalls } from "../calls/inner-calls.ts";
import type { MemberCall } from "../calls/member-call.ts";
import type { FunctionRequest, MemberFunction, MemberKind, ReportUsage } from "./member.ts";
import { invalidMember } from "./member.ts";
import { checkProposal } from "./propose.ts";
import { byCandidate, orFail } from "./report-request.ts";

/** The user's own code, which hands over its numbers. */
export const functionMember: MemberKind = {
  matches: (model) => typeof model === "function",
  options: ["propose"],
  create(id, { model, propose }) {
    const rate = model as MemberFunction;
    if ("languageModel" in rate) {
      throw invalidMember(id, 'this is an AI SDK provider. Call it, as in openai("gpt-6-luna")');
    }
    return {
      model: "function",
      secrets: [],
      runs: "as-code",
      seesOrder: false,
      elicit: null,
      async report(call, request) {
        const { ballot, method } = request;
        const stated = await callFunction(call, ballot, (asked) =>
          rate({ ...asked, candidates: [...ballot.candidates], method: method.name }),
        );
        return byCandidate(stated, request);
      },
      async fillIn(call, { topic, forFunction, readReturned }) {
        const stated = await callFunction(call, topic, (asked) =>
          rate({
            ...asked,
            candidates: [],
            method: "distribution",
            ...structuredClone(forFunction),
          }),
        );
        return orFail(readReturned(stated));
      },
      ...(propose && {
        propose: async (call, topic) =>
          orFail(checkProposal(await callFunction(call, topic, propose))),
      }),
    };
  },
};

/** Tries the user's code, and counts the usage that it reports, or also that of its LangChain models. */
export function callFunction<T>(
  call: MemberCall,
  { question, instructions }: Topic,
  code: (request: FunctionRequest) => T | Promise<T>,
  { countsModels = false } = {},
): Promise<T> {
  return call.attempt(async (inherited) => {
    const calls = new InnerCalls(call);
    const config = countsModels ? calls.watch(inherited) : inherited;
    const reportUsage: ReportUsage = ({ inputTokens, outputTokens, model }) => {
      calls.handleLLMStart();
      call.addUsage({ input_tokens: inputTokens ?? 0, output_tokens: outputTokens ?? 0 }, model);
    };
    const run = () => code({ question, instructions, signal: config.signal, reportUsage });
    // Models that the function calls are then traced, and muted, as members are.
    const result = await (config.callbacks
      ? AsyncLocalStorageProviderSingleton.runWithConfig(config, run)
      : run());
    calls.finish();
    return result;
  });
}
