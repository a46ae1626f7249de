import { AIMessage } from "@langchain/core/messages";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { finishedText } from "./ending.ts";

function outcome(response_metadata, additional_kwargs = {}) {
  try {
    return finishedText(
      new AIMessage({ content: "ok", response_metadata, additional_kwargs }),
      false,
    );
  } catch (failure) {
    return failure.code;
  }
}

const KEYS = ["finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason"];
const WORDS = {
  ok: ["stop", "STOP", "eos", "eos_token", "end_turn", "COMPLETE", "stop_sequence", null, ""],
  truncated: ["length", "model_length", "MAX_TOKENS", "model_context_window_exceeded"],
  refused: ["content_filtered", "guardrail_intervened", "SAFETY", "RECITATION", "refusal"],
  "provider-error": ["error", "tool_calls", "pause_turn", "OTHER", "unstoppable", 3],
};

test.each(Object.entries(WORDS))("%s, wherever a client puts %j", (expected, words) => {
  for (const fields of KEYS.flatMap((key) => words.map((word) => ({ [key]: word })))) {
    const outcomes = [outcome(fields), outcome({}, fields), outcome({ messageStop: fields })];
    expect(outcomes, JSON.stringify(fields)).toEqual([expected, expected, expected]);
  }
});

test.each([
  [{}, "ok"],
  [{ status: 200 }, "ok"],
  [{ status: "incomplete" }, "provider-error"],
  [{ status: "incomplete", incomplete_details: { reason: "max_output_tokens" } }, "truncated"],
  [{ finish_reason: "eos", normalized_finish_reason: "other" }, "ok"],
  [{ finish_reason: "all_done", normalized_finish_reason: "stop" }, "ok"],
  [{ normalized_finish_reason: "other" }, "provider-error"],
  [{ finish_reason: "stop", normalized_finish_reason: "tool_call" }, "provider-error"],
  [{ native_finish_reason: "MAX_TOKENS", normalized_finish_reason: "stop" }, "truncated"],
])("%j is %s", (metadata, expected) => expect(outcome(metadata)).toBe(expected));

test("a normal ending under one key never hides an unknown one under another", async () => {
  const keys = fc.shuffledSubarray(KEYS, { minLength: 2, maxLength: 2 });
  const property = fc.property(keys, fc.stringMatching(/^x[a-z_]{1,12}$/), ([one, other], word) => {
    expect(outcome({ [one]: "stop", [other]: word })).not.toBe("ok");
  });
  await fc.assert(property, { seed: 1 });
});
