import { parse } from "@credalgraph/core/helpers";
import type { BaseMessage } from "@langchain/core/messages";
import { z } from "zod";
import type { ChatModel } from "../../calls/converse.ts";
import type { Agent } from "../agent/graph.ts";
import type { AiSdkModel } from "../ai-sdk.ts";
import type { FunctionRequest } from "../member.ts";

/** What a solver's function is given. A runnable gets `question`, `candidates` and `instructions`. */
export interface SolverRequest extends FunctionRequest {
  /** Empty if the question is open-ended. */
  candidates: string[];
}

export interface SolverOptions<Output = string> {
  /** How many times it is run on each question, at most 100. The default is 1. */
  samples?: number | undefined;
  /** Takes the answer out of one run's output, or gives nothing if it has none. */
  answer?: ((output: Output) => SolverAnswer | Promise<SolverAnswer>) | undefined;
}

export type SolverAnswer = string | number | boolean | null | undefined;

/** A member that answers rather than rates. `solver` makes one. */
export interface Solver {
  readonly solves: unknown;
  readonly options: SolverOptions<never>;
}

type Chain<Output> = { invoke(input: never, config?: never): Promise<Output> };
/** `answer` is given the text of a message, or of the last of an agent's messages. */
type AsRead<Output> = Output extends BaseMessage ? string : Output;

const OptionsSchema = z.strictObject({
  samples: z.int().min(1).max(100).optional(),
  answer: z.custom((value) => typeof value === "function", "give a function").optional(),
});

/**
 * Makes a member of a model, agent, runnable or function that answers rather than rates. It may
 * reason at length and end on "Final answer: 42" or `\boxed{42}`. The frequencies of its answers
 * are its distribution.
 *
 * @example
 * createPanel({
 *   members: {
 *     gpt: solver("openai:gpt-6-luna", { samples: 5 }),
 *     gemini: solver("google:gemini-3.5-flash", { samples: 5 }),
 *   },
 * });
 */
export function solver<Output>(
  solves: (request: SolverRequest) => Output | Promise<Output>,
  options?: SolverOptions<AsRead<Output>>,
): Solver;
export function solver(
  solves: string | ChatModel | AiSdkModel | (Agent & Chain<{ messages: unknown }>),
  options?: SolverOptions,
): Solver;
export function solver<Output>(
  solves: Chain<Output>,
  options?: SolverOptions<AsRead<Output>>,
): Solver;
export function solver(solves: unknown, options: SolverOptions<never> = {}): Solver {
  parse(OptionsSchema, options, "invalid-options", "solver");
  return { solves, options };
}
