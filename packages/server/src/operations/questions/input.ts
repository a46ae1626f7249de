import { PanelInputSchema } from "@credalgraph/agents/internal";
import { InputError } from "@credalgraph/core/internal";
import { checkLabel, matchLabel } from "@credalgraph/runs/internal";
import { z } from "zod";

// Providers and their clients fetch what an image's URL names, so only inline images may come in.
// Every object is strict for the same reason: LangChain knows many other ways to name a file.
const InlineImageSchema = z
  .string()
  .regex(
    /^data:image\/(?:png|jpeg|gif|webp);base64,[A-Za-z0-9+/]+={0,2}$/,
    "give the image itself, as data:image/png;base64,…, since the server fetches nothing",
  );

const PartSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("text"), text: z.string() }),
  z.strictObject({
    type: z.literal("image_url"),
    image_url: z.strictObject({ url: InlineImageSchema, detail: z.string().optional() }),
  }),
]);

const ToolCallSchema = z.strictObject({
  id: z.string(),
  type: z.literal("function"),
  function: z.strictObject({ name: z.string(), arguments: z.string() }),
});

const MessageSchema = z
  .strictObject({
    role: z.enum(["system", "developer", "user", "assistant", "tool"]),
    content: z.union([z.string(), z.array(PartSchema)]),
    name: z.string().optional(),
    tool_calls: z.array(ToolCallSchema).optional(),
    tool_call_id: z.string().optional(),
  })
  .meta({ id: "Message" });

/** The panel's input, with messages in the form of Chat Completions. */
export const InputSchema = z
  .strictObject({
    ...PanelInputSchema.shape,
    question: z.union(
      [z.string(), z.array(MessageSchema)],
      "give text, or a list of {role, content} messages that hold only text and inline images",
    ),
  })
  .meta({ id: "Input" });

export type Input = z.infer<typeof InputSchema>;

/** What is stored of a question. Only a job's have the last three. */
export interface Request extends Input {
  id?: string | undefined;
  answer?: string | undefined;
  baseline?: string | undefined;
}

/** Only what the panel takes, in a fixed order, so that equal inputs are equal JSON. */
export function inputOf({ question, candidates, instructions, verify }: Input): Input {
  return { question, candidates, instructions, verify };
}

/** A right answer as a run must spell it. */
export function rightLabel(answer: string, offered: Parameters<typeof checkLabel>[1]): string {
  const label = matchLabel(answer, offered.candidates) ?? answer.trim();
  if (!label) throw new InputError("invalid-answer", "The answer is empty. Give some text.");
  return checkLabel(label, offered, "invalid-answer");
}
