import { isDeepStrictEqual } from "node:util";
import { invalidInput } from "@credalgraph/core/helpers";
import { z } from "zod";
import { type Sent, SentSchema } from "../../operations/questions/input.ts";

/** Clients send defaults for what they do not use, so only a value that asks for something is refused. */
function unsupported(fault: string, ...harmless: unknown[]) {
  const isHarmless = (value: unknown) => harmless.some((each) => isDeepStrictEqual(each, value));
  return z
    .unknown()
    .refine((value) => value === null || isHarmless(value), `${fault}. Remove it`)
    .optional()
    .describe(`Refused: ${fault}.`);
}

const NO_TOOLS = "a panel calls no tools";
const NO_TOKENS = "a panel's answer is not made of tokens";
const TEXT_ONLY = "a panel answers in text";

const UNSUPPORTED = {
  tools: unsupported(NO_TOOLS, []),
  functions: unsupported(NO_TOOLS, []),
  tool_choice: unsupported(NO_TOOLS, "none", "auto"),
  function_call: unsupported(NO_TOOLS, "none", "auto"),
  web_search_options: unsupported(NO_TOOLS),
  n: unsupported("a panel gives one answer", 1),
  stop: unsupported(NO_TOKENS, []),
  logit_bias: unsupported(NO_TOKENS, {}),
  logprobs: unsupported(NO_TOKENS, false),
  top_logprobs: unsupported(NO_TOKENS, 0),
  audio: unsupported(TEXT_ONLY),
  modalities: unsupported(TEXT_ONLY, ["text"]),
};

/** They tune one model or its provider, and leave the reply's form alone. The config sets the members'. */
const IGNORED = [
  ...["temperature", "top_p", "seed", "frequency_penalty", "presence_penalty", "reasoning_effort"],
  ...["max_tokens", "max_completion_tokens", "verbosity", "prediction", "parallel_tool_calls"],
  ...["user", "safety_identifier", "store", "service_tier"],
  ...["prompt_cache_key", "prompt_cache_retention", "prompt_cache_options"],
];

const { question, instructions, schema, metadata, ...furtherInput } = SentSchema.shape;

const ResponseFormatSchema = z.discriminatedUnion(
  "type",
  [
    z.object({ type: z.literal("text") }),
    z.object({
      type: z.literal("json_schema"),
      json_schema: z.object({ schema: schema.unwrap() }),
    }),
  ],
  "a panel must know the fields to rule on. Give the type json_schema, or text",
);

export const ChatRequestSchema = z
  .strictObject({
    ...UNSUPPORTED,
    ...(Object.fromEntries(
      IGNORED.map((name) => [name, z.unknown().optional().describe("Ignored.")]),
    ) as object),
    model: z.string("give a panel's name, or default"),
    messages: question.refine((given) => typeof given !== "string", "give a list of messages"),
    response_format: ResponseFormatSchema.nullish(),
    stream: z.boolean().nullish(),
    stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
    metadata: metadata.nullable(),
    ...furtherInput,
  })
  .meta({ id: "ChatRequest" });

type ChatRequest = z.infer<typeof ChatRequestSchema>;
type Message = Exclude<Sent["question"], string>[number];

/** The same question as `POST /v1/verdicts` would take it. */
export function sentOf(request: ChatRequest): Sent {
  const { response_format: format } = request;
  const messages = request.messages as Message[];
  const turns = messages.filter((message) => !isSystem(message));
  const [first] = turns;
  // A lone message is asked as plain text, as were the questions that a profile was fitted on.
  const isLone = turns.length === 1 && first!.role === "user";
  return {
    ...Object.fromEntries(Object.entries(request).filter(([name]) => name in furtherInput)),
    question: (isLone ? textOf(first!) : undefined) ?? turns,
    instructions: instructionsIn(messages.filter(isSystem)),
    schema: format?.type === "json_schema" ? format.json_schema.schema : undefined,
    metadata: request.metadata ?? undefined,
  };
}

function isSystem({ role }: Message): boolean {
  return role === "system" || role === "developer";
}

function instructionsIn(messages: Message[]): string | undefined {
  const texts = messages.map(textOf);
  if (texts.includes(undefined)) {
    throw invalidInput("A system message may hold only text. Move the rest to a user's message.");
  }
  return texts.filter((text) => text!.trim()).join("\n\n") || undefined;
}

/** Undefined if the message holds more than text. */
function textOf({ content }: Message): string | undefined {
  if (typeof content === "string") return content;
  const texts = (content ?? []).map((part) => (part.type === "text" ? part.text : undefined));
  return texts.includes(undefined) ? undefined : texts.join("\n");
}
