import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import type { Topic } from "../ballot/ballot.ts";
import { InnerCalls } from "../calls/inner-calls.ts";
import type { CallConfig, MemberCall } from "../calls/member-call.ts";
import type { Form } from "./form.ts";
import type { FunctionRequest, MemberFunction, MemberKind, ProposeFunction } from "./member.ts";
import { invalidMember } from "./member.ts";
import { checkProposal } from "./propose.ts";
import type { ReportRequest } from "./report-request.ts";
import { byCandidate, orFail } from "./report-request.ts";

/** The user's own code, which hands over its numbers. */
export const functionMember: MemberKind = {
  matches: (model) => typeof model === "function",
  options: ["propose"],
  create(id, { model, propose }) {
    if ("languageModel" in (model as MemberFunction)) {
      throw invalidMember(id, 'this is an AI SDK provider. Call it, as in openai("gpt-6-luna")');
    }
    return {
      model: "function",
      elicit: null,
      secrets: [],
      runs: "as-code",
      seesOrder: false,
      report: (call, request) => askFunction(model as MemberFunction, call, request),
      fillIn: (call, form) => askToFillIn(model as MemberFunction, call, form),
      ...(propose && { propose: (call, topic) => askForAnswers(propose, call, topic) }),
    };
  },
};

function askFunction(classify: MemberFunction, call: MemberCall, request: ReportRequest) {
  const { ballot, method } = request;
  return call.attempt(async (config) => {
    const stated = await callFunction(ballot, config, new InnerCalls(call), (asked) =>
      classify({ ...asked, candidates: [...ballot.candidates], method: method.name }),
    );
    return byCandidate(stated, request);
  });
}

function askToFillIn(fill: MemberFunction, call: MemberCall, form: Form) {
  return call.attempt(async (config) => {
    const stated = await callFunction(form.topic, config, new InnerCalls(call), (asked) =>
      fill({
        ...asked,
        candidates: [],
        method: "distribution",
        ...structuredClone(form.forFunction),
      }),
    );
    return orFail(form.readReturned(stated));
  });
}

function askForAnswers(propose: ProposeFunction, call: MemberCall, topic: Topic) {
  return call.attempt(async (config) =>
    orFail(checkProposal(await callFunction(topic, config, new InnerCalls(call), propose))),
  );
}

/** One attempt at the user's code, with the usage that it reports. */
export async function callFunction<T>(
  { question, instructions }: Topic,
  config: CallConfig,
  calls: InnerCalls,
  code: (request: FunctionRequest) => T | Promise<T>,
): Promise<T> {
  const reportUsage: FunctionRequest["reportUsage"] = ({ inputTokens, outputTokens, model }) =>
    calls.add({ input_tokens: inputTokens ?? 0, output_tokens: outputTokens ?? 0 }, model);
  const run = () => code({ question, instructions, signal: config.signal, reportUsage });
  // Models that the function calls are then traced, and muted, as members are.
  const result = await (config.callbacks
    ? AsyncLocalStorageProviderSingleton.runWithConfig(config, run)
    : run());
  calls.finish();
  return result;
}
