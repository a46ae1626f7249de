import { PanelInputSchema, RecordRulesSchema } from "@credalgraph/agents/internal";
import { InputError, isShallow, pick } from "@credalgraph/core/helpers";
import type { Offered } from "@credalgraph/core/kinds";
import { INPUT_NAMES, kindOf, withQuestion } from "@credalgraph/core/kinds";
import { checkLabel } from "@credalgraph/core/text";
import { z } from "zod";

// Providers and their clients fetch what an image's URL names, so only inline images may come in.
// No unknown field is passed on, for the same reason: LangChain knows other ways to name a file.
const InlineImageSchema = z
  .string()
  .regex(
    /^data:image\/(?:png|jpeg|gif|webp);base64,[A-Za-z0-9+/]+={0,2}$/,
    "give the image itself, as data:image/png;base64,…, since the server fetches nothing",
  );

const TextSchema = z.strictObject({ type: z.literal("text"), text: z.string() });

const ImageSchema = z.strictObject({
  type: z.literal("image_url"),
  image_url: z.strictObject({ url: InlineImageSchema, detail: z.string().optional() }),
});

const BASE64 = "[A-Za-z0-9+/]+={0,2}";
const INLINE = "give the file itself, in base64, since the server fetches nothing";

/** As Chat Completions spells a file, or as LangChain does. */
const FileSchema = z.strictObject({
  type: z.literal("file"),
  file: z
    .strictObject({
      filename: z.string().optional(),
      file_data: z.string().regex(new RegExp(`^(?:data:[\\w.+/-]+;base64,)?${BASE64}$`), INLINE),
    })
    .optional(),
  data: z
    .string()
    .regex(new RegExp(`^${BASE64}$`), INLINE)
    .optional(),
  mimeType: z.string().optional(),
  metadata: z.strictObject({ filename: z.string() }).optional(),
});

const ToolCallSchema = z.strictObject({
  id: z.string(),
  type: z.literal("function"),
  function: z.strictObject({ name: z.string(), arguments: z.string() }),
});

/** A message as it is stored, and as the members get it. */
const MessageSchema = z
  .strictObject({
    role: z.enum(["system", "developer", "user", "assistant", "tool"]),
    content: z.union([
      z.string(),
      z.array(z.discriminatedUnion("type", [TextSchema, ImageSchema, FileSchema])),
    ]),
    name: z.string().optional(),
    tool_calls: z.array(ToolCallSchema).optional(),
    tool_call_id: z.string().optional(),
  })
  .meta({ id: "Message" });

const RefusalSchema = z.strictObject({ type: z.literal("refusal"), refusal: z.string() });

/** What a provider returned. Each adds fields of its own, which `messageOf` leaves behind. */
const ReplySchema = z
  .object({
    role: z.literal("assistant"),
    content: z
      .union([z.string(), z.array(z.union([TextSchema, ImageSchema, RefusalSchema]))])
      .nullish(),
    refusal: z.string().nullish(),
    name: z.string().nullish(),
    tool_calls: z
      .array(z.object({ ...ToolCallSchema.shape, function: ToolCallSchema.shape.function.strip() }))
      .nullish(),
    // Members would rule without what these hold.
    audio: z.null().optional(),
    function_call: z.null().optional(),
  })
  .refine(({ content, refusal, tool_calls }) => content !== undefined || refusal || tool_calls)
  .meta({ id: "AssistantMessage" });

type Message = z.infer<typeof MessageSchema>;

const METADATA_BYTES = 16_384;

export const MetadataSchema = z
  .record(z.string(), z.unknown(), "give an object")
  .refine(isSmall, `keep it within ${METADATA_BYTES / 1024} KB of JSON, and 32 levels deep`)
  .describe("Yours. It comes back in the review and the run, and no member sees it.");

function isSmall(metadata: object): boolean {
  return isShallow(metadata, 32) && Buffer.byteLength(JSON.stringify(metadata)) <= METADATA_BYTES;
}

const questionOf = <M extends z.ZodType>(message: M) =>
  z.union(
    [z.string(), z.array(message)],
    "give text, or a list of {role, content} messages that hold only text and inline images and files",
  );

/** The panel's input, with messages in the form of Chat Completions. */
export const InputSchema = z.strictObject({
  ...PanelInputSchema.shape,
  question: questionOf(MessageSchema),
  schema: z
    .record(z.string(), z.unknown(), "give a JSON Schema")
    .optional()
    .describe(
      "A JSON Schema. The verdict is then on a record, and has one for each of its `fields`.",
    ),
  ...RecordRulesSchema.shape,
});

/** A question as a caller sends it. */
export const SentSchema = InputSchema.extend({
  question: questionOf(z.union([MessageSchema, ReplySchema])),
  metadata: MetadataSchema.optional(),
}).meta({ id: "Input" });

export type Input = z.infer<typeof InputSchema>;
export type Sent = z.infer<typeof SentSchema>;

/** What is stored of a question. Only a job's have the last three. */
export interface Request extends Input {
  metadata?: Sent["metadata"];
  id?: string | undefined;
  answer?: string | undefined;
  baseline?: string | undefined;
}

/** Only what the panel takes, in a fixed order, so that equal inputs are equal JSON. */
export function inputOf(input: Input): Input {
  return pick(input, ["question", "candidates", "instructions", ...INPUT_NAMES]);
}

export function requestOf(sent: Sent): Request {
  const question = typeof sent.question === "string" ? sent.question : sent.question.map(messageOf);
  return { ...inputOf(withQuestion({ ...sent, question })), metadata: sent.metadata };
}

function messageOf(sent: Exclude<Sent["question"], string>[number]): Message {
  if (sent.role !== "assistant" || MessageSchema.safeParse(sent).success) return sent as Message;
  const { role, content, refusal, name, tool_calls } = ReplySchema.parse(sent);
  const text = (words: string) => ({ type: "text", text: words }) as const;
  const parts = [content || [], refusal || []].flat().map((part) => {
    if (typeof part === "string") return text(part);
    return part.type === "refusal" ? text(part.refusal) : part;
  });
  return {
    role,
    content: parts.length > 0 ? parts : "",
    name: name ?? undefined,
    tool_calls: tool_calls ?? undefined,
  };
}

/** A right answer as a run must spell it. */
export function rightLabel(answer: string, offered: Offered): string {
  const label = kindOf(offered).readLabel(offered, answer, "invalid-answer");
  if (label === undefined)
    throw new InputError("invalid-answer", "The answer is empty. Give some text.");
  return checkLabel(label, offered, "invalid-answer");
}
