import { checkLimit, sum } from "@credalgraph/core/helpers";
import { normalise } from "@credalgraph/core/internal";
import { accept } from "@credalgraph/core/text";
import type { AIMessage } from "@langchain/core/messages";
import type { Slot } from "../ballot/layout.ts";
import { lineOf, materialOf, promptFor } from "../ballot/prompt.ts";
import { Failure } from "../calls/failure.ts";
import type { MemberCall } from "../calls/member-call.ts";
import type { ChatClient } from "../providers/providers.ts";
import { readLabel } from "../replies/index.ts";
import type { MemberModel } from "./member.ts";
import type { ReportRequest } from "./report-request.ts";
import { converseWith, verbalMember } from "./verbal.ts";

/** Labels past Z are more than one token. */
const MOST_CANDIDATES = 26;
const NEGLIGIBLE = 0.01;

interface Token {
  token: string;
  /** JSON writes −∞ as null. */
  logprob: number | null;
}

type Position = { token: string; top_logprobs?: Token[] };

/** A chat model that names one label. The chances that it gave each label are its distribution. */
export function logprobsMember(client: ChatClient): MemberModel {
  return {
    ...verbalMember(client),
    elicit: "logprobs",
    onlyDistributions: { subject: "logprobs", fix: 'Set its elicit to "verbal"' },
    checkChoices: ({ candidates }) =>
      checkLimit(candidates.length, MOST_CANDIDATES, "candidates to read by logprobs"),
    report: (call, request) => askForLogprobs(client, call, request),
  };
}

async function askForLogprobs(client: ChatClient, call: MemberCall, request: ReportRequest) {
  const { ballot, slots } = request;
  const prompt = promptFor(ballot, {
    task: "Exactly one of the candidates is the right answer to the question. Choose it.",
    format: `Reply with its letter and nothing else: ${slots.map(({ label }) => label).join(", ")}.`,
    options: slots,
  });

  // A local model would otherwise ramble on. Hosted ones may refuse a token cap.
  const cap = client.runs === "locally" ? { maxTokens: 3 } : {};
  const material = materialOf(ballot, slots);
  const read = (_: string, reply: AIMessage) => {
    const positions = positionsOf(reply);
    const tokens = positions.map(({ token }) => token);
    const place = readLabel(tokens, slots.map(lineOf), material);
    return place.ok ? accept(sharesOf(slots, positions[place.value]!.top_logprobs ?? [])) : place;
  };
  const callOptions = { logprobs: true, top_logprobs: 20, ...cap };
  return { probabilities: await converseWith(client)(call, prompt, read, callOptions) };
}

function sharesOf(options: readonly Slot[], listed: Token[]): number[] {
  const bare = (token: string) => token.replace(/[^\p{L}\p{N}]/gu, "");
  const chance = (tokens: Token[]) =>
    sum(tokens.map(({ logprob }) => Math.exp(logprob ?? -Infinity)));
  const shares = options.map(({ label }) => chance(listed.filter((t) => bare(t.token) === label)));
  const missing = options.find((_, i) => shares[i] === 0);
  if (!(sum(shares) > 0) || (missing && 1 - sum(shares) > NEGLIGIBLE)) {
    throw noLogprobs(`Label ${missing?.label} is not among the likeliest tokens, yet may matter.`);
  }
  return normalise(shares);
}

/** The shapes of Chat Completions (which local models share), Responses and Gemini. */
interface Metadata {
  logprobs?: { content?: Position[] };
  output?: { content?: { logprobs?: Position[] }[] }[];
  logprobsResult?: Record<"chosenCandidates", GeminiToken[]> & {
    topCandidates?: { candidates: GeminiToken[] }[];
  };
}

type GeminiToken = { token?: string; logProbability?: number };

function positionsOf(reply: AIMessage): Position[] {
  const { logprobs, output, logprobsResult } = reply.response_metadata as Metadata;
  const positions =
    logprobs?.content ??
    output?.flatMap((item) => item.content ?? []).flatMap((part) => part.logprobs ?? []) ??
    logprobsResult?.chosenCandidates?.map(({ token = "" }, i) => {
      const top = logprobsResult.topCandidates?.[i]?.candidates ?? [];
      // Protocol buffers leave out a zero.
      const listed = top.map((each) => ({
        token: each.token ?? "",
        logprob: each.logProbability ?? 0,
      }));
      return { token, top_logprobs: listed };
    });
  if (positions?.length) return positions;
  throw noLogprobs("The model sent no log-probabilities.");
}

function noLogprobs(cause: string): Failure {
  return new Failure("no-logprobs", `${cause} Use elicit: "verbal".`);
}
