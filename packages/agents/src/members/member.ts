import type { Price } from "@credalgraph/core";
import { type InputError, invalidOptions, quote } from "@credalgraph/core/helpers";
import type { Sample, Statement } from "@credalgraph/core/internal";
import type { JsonSchema } from "@credalgraph/core/kinds";
import type { BaseDecisionModel } from "@langchain/core/decisions";
import type { EmbeddingsInterface } from "@langchain/core/embeddings";
import type { BaseMessage } from "@langchain/core/messages";
import type { Topic } from "../ballot/ballot.ts";
import type { Choices } from "../ballot/choices.ts";
import type { Slot } from "../ballot/layout.ts";
import type { ChatModel, Converse } from "../calls/converse.ts";
import type { Callee, MemberCall } from "../calls/member-call.ts";
import type { MethodName } from "../methods/method.ts";
import type { ModelInfo } from "../providers/describe.ts";
import type { Agent } from "./agent/graph.ts";
import type { AiSdkModel } from "./ai-sdk.ts";
import type { Form, RecordReply } from "./form.ts";
import type { ReportRequest } from "./report-request.ts";
import type { Solver } from "./solver/solver.ts";

/** What any function of yours is given. */
export interface FunctionRequest {
  question: string | BaseMessage[];
  instructions: string;
  signal: AbortSignal;
  /** Call it once for each model call that you make, so that `usage` and prices cover it. */
  reportUsage: ReportUsage;
}

export type ReportUsage = (usage: {
  inputTokens?: number | undefined;
  outputTokens?: number | undefined;
  /** What answered, for the report's `servedModel`. */
  model?: string | undefined;
}) => void;

/** Answers to an open-ended question that could be right, likeliest first. Five are kept. */
export type ProposeFunction = (request: FunctionRequest) => string[] | Promise<string[]>;

/** Your own classifier as a member. Candidates that it leaves out of a distribution get 0. */
export type MemberFunction = (request: RatingRequest) => Returned | Promise<Returned>;

interface RatingRequest extends Omit<FunctionRequest, "reportUsage"> {
  candidates: string[];
  /** What to return for each candidate: a probability, `{ lower, upper }`, or a possibility. */
  method: MethodName;
  /** Of a record, as JSON Schema. There are then no candidates. */
  schema?: JsonSchema;
  /** Of a text to check. Return each one's probability of being supported, or null for no claim. */
  claims?: string[];
  sources?: string[];
  /** As in `FunctionRequest`. A panel always gives it. */
  reportUsage?: ReportUsage;
}

type Returned = MemberReply | RecordReply | readonly (number | null)[];

export type MemberReply = Partial<Record<string, number | { lower: number; upper: number }>>;

/** A string is `provider:model`, such as `openai:gpt-6-luna`. */
export type Model =
  | string
  | ChatModel
  | BaseDecisionModel
  | EmbeddingsInterface
  | MemberFunction
  | Agent
  | AiSdkModel
  | Solver;

export type Elicit = "verbal" | "logprobs" | "likelihood";

export interface MemberOptions {
  model: Model;
  /** Asks the model this many times, as members `id#1`, `id#2`… They are never averaged. */
  samples?: number | undefined;
  /** How a chat model's distribution is read. The default is `verbal`; `likelihood` for `local:`. */
  elicit?: Elicit | undefined;
  /** For an embedding model: messages that belong to each candidate. `readExamples` reads a file. */
  examples?: Readonly<Record<string, readonly string[]>> | undefined;
  /** For a function: lets it add answers to an open-ended question. */
  propose?: ProposeFunction | undefined;
  /** For an agent: the tools whose errors are results, such as "not found". Any other's fails it. */
  ordinaryToolErrors?: readonly string[] | undefined;
  /** Another server that speaks the provider's format. It gets no key unless `apiKeyEnv` names one. */
  baseUrl?: string | undefined;
  /** The name of the environment variable that holds the key. */
  apiKeyEnv?: string | undefined;
  /** Per million tokens. The default is the list price in US dollars, where one is known. */
  price?: Price | undefined;
  /** Requests are spaced evenly. Like `maxConcurrency`, it spans all calls to the panel. */
  requestsPerMinute?: number | undefined;
  maxConcurrency?: number | undefined;
}

const REMOTE_ONLY = 'baseUrl and apiKeyEnv need a remote "provider:model". Remove them';

/** The options that only some kinds take, each with what any other kind is told. */
export const KIND_OPTIONS = {
  elicit: "elicit applies only to chat models. Remove it",
  examples: 'examples need a "local:" embedding model, or LangChain Embeddings. Remove them',
  propose: "propose applies only to functions. Remove it",
  ordinaryToolErrors: "ordinaryToolErrors applies only to agents. Remove it",
  baseUrl: REMOTE_ONLY,
  apiKeyEnv: REMOTE_ONLY,
} satisfies Partial<Record<keyof MemberOptions, string>>;

/** One kind of member. Nothing outside this folder asks which kind a member is. */
export interface MemberKind {
  /** Whether a value given as a member, or as its `model`, is of this kind. */
  matches(model: unknown): boolean;
  /** Which of `KIND_OPTIONS` it takes. */
  options?: readonly string[];
  create(id: string, options: MemberOptions): MemberModel;
}

/** What an input may ask for besides rating the candidates that it gives. */
export type Task = "verify" | "compare" | "propose";

/** What a member can do, and what a panel must know of it. */
export interface MemberModel extends ModelInfo {
  /** Recorded in runs and fingerprints. Null for a member that hands over numbers. */
  elicit: Elicit | null;
  /** A digest of what it learns from. Such a member is also tied to its labels. */
  examples?: string;
  /** A digest of settings that shape an embedder's vectors, such as a task type or a deployment. */
  variant?: string | undefined;
  /** About how many tokens its examples will take, before its first report. */
  tokensToLearn?(): number;
  /** It reads the candidates as a list, so their order could sway it. */
  seesOrder: boolean;
  /** Its reports never vary, so samples of it would fake agreement. */
  isDeterministic?: boolean;
  /** It decides for itself how many model calls a question takes. */
  callsVary?: boolean | undefined;
  /** Present if it answers rather than rates. The frequencies of its answers are then its report. */
  sampling?: {
    samples: number;
    /** One run. It is shown no slots if the question is open-ended. Untrusted text. */
    draw(call: MemberCall, topic: Topic, slots: readonly Slot[]): Promise<Sample>;
  };
  /** Present if it cannot state intervals or possibilities: what it is, and the fix. */
  onlyDistributions?: { subject: string; fix: string };
  /** Throws an `InputError` if it could not rate these candidates. */
  checkChoices?(choices: Choices): void;
  /** Throws an `InputError` if it can take no part in such a question. */
  checkTask?(task: Task): void;
  /** A coherent statement, in the order of the request's slots. */
  report(call: MemberCall, request: ReportRequest): Promise<Statement>;
  /** Answers that could be right, likeliest first. With `sample`, a fresh draw. Untrusted text. */
  propose?(call: MemberCall, topic: Topic, sample?: boolean): Promise<string[]>;
  /** Present if it can report on several items in one call. */
  fillIn?(call: MemberCall, form: Form): Promise<Statement>;
  /** Present if it judges an answer by its own means, and not by rating "correct" and "incorrect". */
  chanceOfAnswer?(call: MemberCall, topic: Topic, answer: string): Promise<number>;
  converse?: Converse;
  /** The same model stating its numbers in words, if it can follow a format. */
  inWords?(): Omit<MemberModel, keyof ModelInfo>;
}

/** A member, ready to be asked. */
export type Member = MemberModel & Callee;

export function invalidMember(id: string, fault: string): InputError {
  return invalidOptions(`Member ${quote(id)}: ${fault}.`);
}

/** Only these have a limit of their own on candidates, and see a shortlist. */
export function getsPrompt({ runs, examples }: MemberModel): boolean {
  return runs !== "as-code" && !examples;
}
