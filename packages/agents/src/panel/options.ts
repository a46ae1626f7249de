import type { Costs, GateOptions, Profile, Report, Verdict } from "@credalgraph/core";
import { isObject, LIMITS } from "@credalgraph/core/helpers";
import type { ReplayOptions } from "@credalgraph/core/internal";
import { z } from "zod";
import type { SameAnswer } from "../ballot/comparer.ts";
import { type Candidates, type PanelInput, PanelInputSchema } from "../ballot/input.ts";
import type { MemberOptions, Model } from "../members/member.ts";
import type { MethodName } from "../methods/method.ts";
import type { PanelSettings } from "./settings.ts";

export interface PanelOptions<Answer extends string = string> extends ReplayOptions {
  /** Tells this gate from others, on each recorded row and span. It changes no verdict. */
  name?: string | undefined;
  /** Each member by its id. Different models make the best panel. */
  members: Readonly<Record<string, Model | MemberOptions>>;
  /** The answers, unless a question brings its own. With neither, the members propose them. */
  candidates?: Candidates<Answer> | undefined;
  /** Your trusted prompt, such as a policy. */
  instructions?: string | undefined;
  /** Adds a "none of these" candidate. The panel abstains if it leads. */
  noneOfThese?: boolean | undefined;
  /** Members that get a prompt see only the embedders' best few candidates, and none-of-these. */
  shortlist?: number | undefined;
  /** What members state. The default is `distribution`. */
  method?: MethodName | undefined;
  /** With intervals or possibility, also asks for a distribution, to tell ambiguity from ignorance. */
  firstOrder?: boolean | undefined;
  /** Keeps each member's reason in its report. */
  rationale?: boolean | undefined;
  /** Cancels the other members once abstention is certain. */
  earlyStop?: boolean | undefined;
  /** For all of a member's attempts and waits on one question. The default is 60,000. */
  timeoutMs?: number | undefined;
  /** For each request to a member. The default is 3. */
  maxAttempts?: number | undefined;
  /** Shows each member the candidates in another order. The default is true. */
  shuffle?: boolean | undefined;
  seed?: number | undefined;
  /** Decides which proposed answers are one, and may be async. The default is the exported `sameAnswer`. */
  sameAnswer?: SameAnswer | undefined;
  /** The id of a chat member that also judges which proposed answers mean the same. */
  mergeWith?: string | undefined;
  /** Sees every final verdict. It is not waited for, and a throw only warns. `recorder` makes one. */
  onVerdict?: ((verdict: Verdict, context: VerdictContext) => unknown) | undefined;
  /** Spans go to the application's OpenTelemetry SDK, if it has one. By default they hold no text. */
  telemetry?: false | { recordText?: boolean | undefined } | undefined;
}

/** What `onVerdict` is told beside the verdict. */
export interface VerdictContext {
  /** The panel's, or under a guard the tool's. */
  name?: string | undefined;
  /** With the panel's candidates, where it has none of its own. */
  input: PanelInput;
  settings: PanelSettings;
  /** The `metadata` of the caller's config, without what LangChain adds to it. */
  metadata: Record<string, unknown>;
  /** Asks the members that the verdict did not need. It costs their calls, and changes no verdict. */
  audit(): Promise<Audit>;
}

/** A question as the whole panel answered it. */
export interface Audit {
  /** The panel's, with every member that was given. */
  settings: PanelSettings;
  reports: Report[];
}

/** `setTimeout` fires at once for anything longer. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** An option that takes a function. */
export function callback<T>() {
  return z.custom<T>((value) => typeof value === "function", "give a function").optional();
}

// Members, the gate, the costs and the profile have checks of their own.
export const PanelOptionsSchema = z.strictObject({
  name: z
    .string()
    .regex(/^(?=.*\S)\P{Cc}{1,128}$/u, "give one line of up to 128 characters")
    .optional(),
  members: z.custom<PanelOptions["members"]>(
    isObject,
    'give an object such as { gpt: "openai:gpt-6-luna" }',
  ),
  candidates: PanelInputSchema.shape.candidates,
  instructions: z.string().default(""),
  noneOfThese: z.boolean().default(false),
  shortlist: z
    .int()
    .min(1)
    .max(LIMITS.promptCandidates - 1)
    .optional(),
  gate: z.custom<GateOptions>().optional(),
  costs: z.custom<Costs>().optional(),
  quorum: z.number().optional(),
  profile: z.custom<Profile>().optional(),
  onLapse: z.enum(["abstain", "warn"]).default("abstain"),
  method: z.enum(["distribution", "intervals", "possibility"]).default("distribution"),
  firstOrder: z.boolean().default(false),
  rationale: z.boolean().default(false),
  earlyStop: z.boolean().default(false),
  adaptive: z.custom<PanelOptions["adaptive"]>().optional(),
  timeoutMs: z.number().positive().max(LONGEST_TIMER_MS).default(60_000),
  maxAttempts: z.int().min(1).default(3),
  shuffle: z.boolean().default(true),
  seed: z.number().default(0),
  sameAnswer: callback<PanelOptions["sameAnswer"]>(),
  mergeWith: z.string().optional(),
  onVerdict: callback<PanelOptions["onVerdict"]>(),
  telemetry: z
    .literal(false)
    .or(z.strictObject({ recordText: z.boolean().optional() }))
    .optional(),
});
