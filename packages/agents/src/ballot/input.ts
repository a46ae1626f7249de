import type { Grounding, KindInput, Responses, Scale } from "@credalgraph/core/kinds";
import type { BaseMessageLike } from "@langchain/core/messages";
import { z } from "zod";
import type { RecordSchema } from "./record-schema.ts";

/** A list of answers, or each answer with a description for the members to read. */
export type Candidates<Answer extends string = string> =
  readonly Answer[] | Readonly<Record<Answer, string>>;

/** As much as the messages of OpenAI and of the AI SDK share. */
interface ChatMessage {
  role: string;
  content?: string | readonly object[] | null | undefined;
}

export interface PanelInput extends KindInput {
  /** Text or a conversation, images and files included. Members are told to treat it as data. */
  question: string | readonly (BaseMessageLike | ChatMessage)[];
  /** In place of the panel's. With none at all, the members propose their own. */
  candidates?: Candidates | undefined;
  /** Your trusted prompt, in place of the panel's. */
  instructions?: string | undefined;
  /** A record to fill in, in place of candidates. `panel.extract` sets it. */
  schema?: RecordSchema | undefined;
}

/** The type of the answer to an input, for a panel whose own candidates are `Default`. */
export type AnswerTo<Input, Default extends string> = Input extends { verify: string }
  ? "correct" | "incorrect"
  : Input extends { ground: Grounding }
    ? "supported" | "unsupported" | "no claim"
    : Input extends { compare: Responses }
      ? "a" | "b" | "tie"
      : Input extends { passAt: number }
        ? "pass" | "fail"
        : Input extends { scale: Scale }
          ? "passAt" extends keyof Input
            ? string
            : `${number}`
          : Input extends { candidates: readonly (infer Listed extends string)[] }
            ? Listed
            : Input extends { candidates: infer Described extends Record<string, string> }
              ? `${keyof Described & (string | number)}`
              : "candidates" extends keyof Input
                ? string
                : Default;

/** A panel's input as JSON. Parsing copies it, and so drops a candidate named `__proto__`. */
export const PanelInputSchema = z.strictObject({
  question: z.union([z.string(), z.array(z.unknown())], "give text, or a list of messages"),
  candidates: z
    .union(
      [z.array(z.string()), z.record(z.string(), z.string())],
      "give a list of strings, or an object from each answer to its description",
    )
    .optional(),
  instructions: z.string().optional(),
  verify: z.string().optional(),
  scale: z
    .union(
      [z.array(z.number()), z.record(z.string(), z.string())],
      "give the lowest and the highest level, such as [1, 5], or an object from each level to its description",
    )
    .optional(),
  passAt: z.number().optional(),
  compare: z.strictObject({ a: z.string(), b: z.string() }).optional(),
  ground: z
    .strictObject({
      text: z.string().optional(),
      claims: z.array(z.string()).optional(),
      sources: z.array(z.string(), "give a list of texts"),
    })
    .optional(),
});

/** What goes with a record's schema. */
export const RecordRulesSchema = z.object({
  matchBy: z
    .record(z.string(), z.union([z.string(), z.array(z.string())]), 'give, say, { "lines": "sku" }')
    .optional(),
  unchecked: z.array(z.string(), 'give, say, ["summary"]').optional(),
});
