import { isDeepStrictEqual } from "node:util";
import type { Verdict } from "@credalgraph/core";
import type { ToolCall } from "@langchain/core/messages";

/** What is to become of one proposed call. Plain JSON. */
export interface CallRuling {
  call: ToolCall;
  /** What the tool's schema makes of the call's arguments, if it changes them. */
  parsedArgs?: ToolCall["args"] | undefined;
  outcome: "run" | "ask" | "refuse";
  by: "panel" | "person";
  /** Null if the panel could not be asked. */
  verdict: Verdict | null;
  /** What the agent's model is told in place of the tool's result. */
  message?: string;
}

export type Proposal = Pick<CallRuling, "call" | "parsedArgs">;

/** Faults that lie in the conversation, so that asking the panel later would not help. */
const UNREADABLE = ["invalid-question", "unsupported-input", "context-overflow", "limit-exceeded"];

export function rulingFrom(
  proposal: Proposal,
  verdict: Verdict | null,
  canAsk: boolean,
): CallRuling {
  const ruling = { ...proposal, by: "panel", verdict } as const;
  const refuse = (why: string) =>
    ({ ...ruling, outcome: "refuse", message: notRun(proposal.call, why) }) as const;
  if (!verdict || (verdict.status === "unavailable" && !(canAsk && wasUnreadable(verdict)))) {
    return refuse("it could not be checked");
  }
  if (verdict.answer === "allow") return { ...ruling, outcome: "run" };
  if (verdict.answer === "deny") return refuse("it was denied");
  return canAsk ? { ...ruling, outcome: "ask" } : refuse("it is not clearly allowed");
}

function wasUnreadable({ members }: Verdict): boolean {
  return members.some((each) => each.status === "failed" && UNREADABLE.includes(each.error.code));
}

/** Gives no figures, which would only help a model to word its way past the panel. */
export function notRun({ name }: ToolCall, why: string): string {
  return `The call to \`${name}\` did not run: ${why}. Do not repeat it; tell the user.`;
}

/** The call as its tool will get it. */
export function actionOf({ call, parsedArgs }: Proposal): ToolCall {
  return parsedArgs ? { ...call, args: parsedArgs } : call;
}

export function isSameAction(a: ToolCall, b: ToolCall): boolean {
  return a.name === b.name && isDeepStrictEqual(a.args, b.args);
}

/** A schema's transform may give values that JSON would drop or refuse. */
export function asJson(args: unknown): ToolCall["args"] {
  const plain = (_: string, value: unknown) => {
    if (value instanceof Set || value instanceof Map) return [...value];
    return typeof value === "bigint" || value instanceof RegExp ? String(value) : value;
  };
  return JSON.parse(JSON.stringify(args ?? {}, plain));
}
