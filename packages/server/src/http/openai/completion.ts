import { randomUUID } from "node:crypto";
import { explain } from "@credalgraph/core/internal";
import { z } from "zod";
import { type ServedVerdict, ServedVerdictSchema } from "../../operations/verdicts/schemas.ts";

const MessageSchema = z.object({
  role: z.literal("assistant"),
  content: z.string().nullable().describe("The accepted answer. That of a record is JSON."),
  refusal: z.string().nullable().describe("Why nothing was accepted."),
});

export const CompletionSchema = z
  .object({
    id: z.string(),
    object: z.literal("chat.completion"),
    created: z.int(),
    model: z.string(),
    choices: z.array(
      z.object({
        index: z.int(),
        message: MessageSchema,
        logprobs: z.null(),
        finish_reason: z.literal("stop"),
      }),
    ),
    usage: z
      .object({ prompt_tokens: z.int(), completion_tokens: z.int(), total_tokens: z.int() })
      .describe("Of all the members together."),
    verdict: ServedVerdictSchema,
    reviewId: z.guid().nullable(),
  })
  .meta({ id: "ChatCompletion" });

type Completion = z.infer<typeof CompletionSchema>;

export function completionOf(model: string, verdict: ServedVerdict): Completion {
  const { status, answer, value, usage, reviewId } = verdict;
  const content = value === undefined ? answer : JSON.stringify(value);
  const message = {
    role: "assistant" as const,
    ...(status === "accept"
      ? { content, refusal: null }
      : { content: null, refusal: explain(verdict) }),
  };
  return {
    id: `chatcmpl-${randomUUID()}`,
    object: "chat.completion",
    created: Math.floor(Date.now() / 1000),
    model,
    // The clients' `parse` throws on `content_filter`, and abstaining is no error.
    choices: [{ index: 0, message, logprobs: null, finish_reason: "stop" }],
    usage: {
      prompt_tokens: usage.inputTokens,
      completion_tokens: usage.outputTokens,
      total_tokens: usage.inputTokens + usage.outputTokens,
    },
    verdict,
    reviewId,
  };
}

/** The body of a stream. Every chunk has the verdict, since clients differ in which one they keep. */
export function eventsOf({ choices, usage, ...rest }: Completion, includesUsage: boolean): string {
  const { message, ...last } = choices[0]!;
  const chunks = [
    { choices: [{ ...last, delta: message, finish_reason: null }] },
    { choices: [{ ...last, delta: {} }] },
    ...(includesUsage ? [{ choices: [], usage }] : []),
  ].map((chunk) => JSON.stringify({ ...rest, object: "chat.completion.chunk", ...chunk }));
  return [...chunks, "[DONE]"].map((data) => `data: ${data}\n\n`).join("");
}
