import type { ChatClient, ChatModel } from "../calls/converse.ts";
import { clientFrom, connect } from "../providers/providers.ts";
import { likelihoodMember } from "./likelihood.ts";
import { logprobsMember } from "./logprobs.ts";
import type { Elicit, MemberKind, MemberModel } from "./member.ts";
import { invalidMember, KIND_OPTIONS } from "./member.ts";
import { isInvocable, whyNotChat } from "./runnable.ts";
import { verbalMember } from "./verbal.ts";

const BY_ELICIT: Record<Elicit, (client: ChatClient) => MemberModel> = {
  verbal: verbalMember,
  logprobs: logprobsMember,
  likelihood: likelihoodMember,
};

/** A `provider:model` string or a LangChain chat model, read in the way that `elicit` names. */
export const chatMember: MemberKind = {
  matches: (model) => typeof model === "string" || isInvocable(model),
  options: ["elicit", "baseUrl", "apiKeyEnv"],
  create(id, { model, elicit, baseUrl, apiKeyEnv }) {
    const fault = typeof model !== "string" && whyNotChat(model);
    if (fault) {
      throw invalidMember(
        id,
        `${fault}. Give a chat model, or wrap a chain that answers in solver()`,
      );
    }
    const isRemote = typeof model === "string" && !model.startsWith("local:");
    if (!isRemote && (baseUrl || apiKeyEnv)) throw invalidMember(id, KIND_OPTIONS.baseUrl);
    const client =
      typeof model === "string"
        ? connect(id, { model, baseUrl, apiKeyEnv })
        : clientFrom(model as ChatModel);
    if (elicit === "likelihood" && !client.isLocal) {
      throw invalidMember(id, 'only a local model gives likelihoods. Use "verbal" or "logprobs"');
    }
    const member = BY_ELICIT[elicit ?? (client.isLocal ? "likelihood" : "verbal")](client);
    const { baseUrlHash, tuningHash, listPrice } = client;
    return { ...member, baseUrlHash, tuningHash, listPrice };
  },
};
