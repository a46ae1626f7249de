import type { MemberOptions } from "@credalgraph/agents";
import { vi } from "vitest";
import type { Finding } from "../src/result.ts";

/** A chat model that bills 100 tokens in and 10 out. `reply` is a spy, to count its calls. */
export function chatModel(write: (prompt: string) => string) {
  const reply = vi.fn(write);
  const invoke = async (messages: { text: string }[]) => ({
    text: reply(messages.map(({ text }) => text).join("\n")),
    usage_metadata: { input_tokens: 100, output_tokens: 10 },
  });
  return { model: { invoke } as unknown as MemberOptions["model"], reply };
}

/** A row's means. A missing one is NaN, which fails every comparison. */
export function meansOf(finding: Finding | undefined, id: string): number[] {
  return finding!.rows.find((row) => row.id === id)!.cells.map(({ mean }) => mean ?? Number.NaN);
}
