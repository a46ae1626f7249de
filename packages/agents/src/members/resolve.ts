import { parse, quote } from "@credalgraph/core/helpers";
import PQueue from "p-queue";
import { z } from "zod";
import { Breaker } from "../calls/breaker.ts";
import { agentMember } from "./agent/agent.ts";
import { aiSdkMember } from "./ai-sdk.ts";
import { chatMember } from "./chat.ts";
import { decisionModelMember } from "./decision-model.ts";
import { ExamplesSchema } from "./embedding/examples.ts";
import { embeddingsMember, localMember } from "./embedding/kinds.ts";
import { functionMember } from "./function.ts";
import type { Member, MemberKind, MemberModel, MemberOptions, Model } from "./member.ts";
import { invalidMember, KIND_OPTIONS } from "./member.ts";
import { solverMember } from "./solver/kind.ts";

/** The first that matches a model makes its member. */
export const MEMBER_KINDS: MemberKind[] = [
  functionMember,
  solverMember,
  agentMember,
  aiSdkMember,
  decisionModelMember,
  embeddingsMember,
  localMember,
  chatMember,
];

const rate = z.number().min(0);

const MemberSchema = z.strictObject({
  model: z.custom<Model>(
    isModel,
    'give "provider:model", a LangChain or AI SDK model, an agent, a compiled graph, solver(…) or a function',
  ),
  samples: z.int().min(1).max(100).optional(),
  elicit: z.enum(["verbal", "logprobs", "likelihood"]).optional(),
  examples: ExamplesSchema.optional(),
  propose: z.custom<MemberOptions["propose"]>(functionMember.matches, "give a function").optional(),
  ordinaryToolErrors: z.array(z.string(), "give a list of tools' names").optional(),
  baseUrl: z.url({ protocol: /^https?$/, error: "give an http or https URL" }).optional(),
  apiKeyEnv: z
    .string()
    .regex(/^[A-Za-z_]\w{0,63}$/, "give the name of an environment variable, never the key")
    .optional(),
  price: z
    .strictObject({
      input: rate,
      output: rate,
      cacheRead: rate.optional(),
      cacheWrite: rate.optional(),
    })
    .optional(),
  requestsPerMinute: z.number().positive().optional(),
  maxConcurrency: z.int().min(1).optional(),
});

export function memberOptions(id: string, given: Model | MemberOptions): MemberOptions {
  // Anything else is refused as a model, and not for the first of its keys.
  const isOptions = !isModel(given) && Object.keys(given ?? {}).some((key) => key === "model");
  const options = isOptions ? given : { model: given };
  return parse(MemberSchema, options, "invalid-options", `Member ${quote(id)}`);
}

export function sampleIds(id: string, { samples = 1 }: MemberOptions): string[] {
  return samples === 1 ? [id] : Array.from({ length: samples }, (_, i) => `${id}#${i + 1}`);
}

/** One member for each sample. They share a client, a queue and a breaker. */
export function resolveMember(id: string, given: Model | MemberOptions): Member[] {
  const options = memberOptions(id, given);
  const kind = MEMBER_KINDS.find(({ matches }) => matches(options.model))!;
  for (const [name, fault] of Object.entries(KIND_OPTIONS)) {
    const isGiven = options[name as keyof MemberOptions] !== undefined;
    if (isGiven && !kind.options?.includes(name)) throw invalidMember(id, fault);
  }
  const model = kind.create(id, options);
  if (model.isDeterministic && (options.samples ?? 1) > 1) {
    throw invalidMember(id, "its reports never vary, so samples would fake agreement. Remove them");
  }
  const shared = {
    ...model,
    price: options.price ?? model.listPrice,
    listPrice: options.price ? undefined : model.listPrice,
    queue: queueFor(model, options),
    breaker: new Breaker((options.samples ?? 1) * (model.sampling?.samples ?? 1)),
  };
  return sampleIds(id, options).map((sampleId) => ({ id: sampleId, ...shared }));
}

// Local models take turns on the same cores. Waiting here keeps that off their clocks.
const localQueue = new PQueue({ concurrency: 1 });

function queueFor(model: MemberModel, { requestsPerMinute, maxConcurrency }: MemberOptions) {
  // A local embedder uses only some of the cores, and so need not wait for the others.
  if (model.runs === "locally") return model.examples ? new PQueue({ concurrency: 1 }) : localQueue;
  if (!requestsPerMinute && !maxConcurrency) return undefined;
  return new PQueue({
    concurrency: maxConcurrency ?? Number.POSITIVE_INFINITY,
    ...(requestsPerMinute && {
      interval: 60_000 / requestsPerMinute,
      intervalCap: 1,
      strict: true,
    }),
  });
}

function isModel(value: unknown): value is Model {
  return MEMBER_KINDS.some(({ matches }) => matches(value));
}
