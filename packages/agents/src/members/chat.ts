import type { ChatModel } from "../calls/converse.ts";
import { clientFrom, connect } from "../providers/providers.ts";
import { isInvocable, whyNotChat } from "../providers/runnable.ts";
import { likelihoodMember } from "./likelihood.ts";
import { logprobsMember } from "./logprobs.ts";
import { invalidMember, KIND_OPTIONS, type MemberKind } from "./member.ts";
import { verbalMember } from "./verbal.ts";

const BY_ELICIT = { verbal: verbalMember, logprobs: logprobsMember, likelihood: likelihoodMember };

/** A `provider:model` string or a LangChain chat model, read in the way that `elicit` names. */
export const chatMember: MemberKind = {
  matches: (model) => typeof model === "string" || isInvocable(model),
  options: ["elicit", "baseUrl", "apiKeyEnv"],
  create(id, { model, elicit, baseUrl, apiKeyEnv }) {
    const fault = typeof model !== "string" && whyNotChat(model);
    const fix = "Give a chat model, or wrap a chain that answers in solver()";
    if (fault) throw invalidMember(id, `${fault}. ${fix}`);
    const isRemote = typeof model === "string" && !model.startsWith("local:");
    if (!isRemote && (baseUrl || apiKeyEnv)) throw invalidMember(id, KIND_OPTIONS.baseUrl);
    const client =
      typeof model === "string"
        ? connect(id, { model, baseUrl, apiKeyEnv })
        : clientFrom(model as ChatModel);
    const isLocal = client.runs === "locally";
    if (elicit === "likelihood" && !isLocal) {
      throw invalidMember(id, 'only a local model gives likelihoods. Use "verbal" or "logprobs"');
    }
    return BY_ELICIT[elicit ?? (isLocal ? "likelihood" : "verbal")](client);
  },
};
