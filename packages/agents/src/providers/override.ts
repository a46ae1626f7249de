// A client is changed only as seen from inside a panel's call. To its owner it behaves as before.
// A changed copy would be simpler, but would lack a subclass's private fields and lose its state.
import { AsyncLocalStorage } from "node:async_hooks";
import type { BaseMessage } from "@langchain/core/messages";
import { type Attachment, checkAttachments } from "./messages.ts";

export interface CallOptions {
  signal?: AbortSignal;
  top_logprobs?: number;
}

export type Json = Record<string, unknown>;

/** What every LangChain chat model has. */
export interface ChatInternals {
  model: string;
  streaming: boolean;
  disableStreaming: boolean;
  _generate(messages: BaseMessage[], options: object, run: unknown): Promise<unknown>;
}

/** For each property, its value in a panel's call, given its usual one. Methods come bound. */
type Changes<T> = { [K in keyof T]?: (usual: T[K], call: CallOptions) => T[K] };

export const panelCall = new AsyncLocalStorage<CallOptions>();
const overridden = new WeakSet<object>();

/** Only the first set of changes to a target counts, so that panels can share a model. */
export function override<T extends object>(target: T, changes: Changes<T>): T {
  if (overridden.has(target)) return target;
  overridden.add(target);
  for (const key of Object.keys(changes) as (keyof T)[]) {
    const own = Object.getOwnPropertyDescriptor(target, key);
    const usual = Object.create(Object.getPrototypeOf(target), own ? { [key]: own } : {});
    Object.defineProperty(target, key, {
      configurable: true,
      enumerable: own?.enumerable ?? false,
      get() {
        const [value, call] = [Reflect.get(usual, key, this), panelCall.getStore()];
        if (!call) return value;
        return changes[key]!(typeof value === "function" ? value.bind(this) : value, call);
      },
      set: (value) => Object.defineProperty(usual, key, { value, configurable: true }),
    });
  }
  return target;
}

/** A parent graph that streams would otherwise switch its members to streaming requests. */
export const UNSTREAMED = { streaming: () => false, disableStreaming: () => true };

/** The changes to a client that refuses some attachments, and whose prompt needs `prepare`. */
export function prompting(refused: Attachment[], prepare = (messages: BaseMessage[]) => messages) {
  return {
    ...UNSTREAMED,
    _generate: (generate) => (messages, options, run) => {
      checkAttachments(messages, refused);
      return generate(prepare(messages), options, run);
    },
  } satisfies Changes<ChatInternals>;
}
