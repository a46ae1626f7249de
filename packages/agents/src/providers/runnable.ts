// What a LangChain runnable is made of, and what it takes and gives, as far as its shape shows.
import { isObject } from "@credalgraph/core/helpers";

/** The fields by which LangChain's models, wrappers and chains show what they are. Any may be missing. */
export interface Shape extends Record<string, unknown> {
  lc_namespace?: string[];
  bound?: Shape;
  /** Of `withFallbacks`. */
  runnable?: Shape;
  fallbacks?: Shape[];
  /** Of a sequence. */
  first?: Shape;
  last?: Shape;
  profile?: { imageInputs?: boolean; pdfInputs?: boolean };
  /** Of what `initChatModel` returns. */
  _defaultConfig?: Shape;
  _llmType?(): string;
}

const NOT_CHAT_MODELS: Record<string, string> = {
  tools: "a tool",
  prompts: "a prompt template",
  output_parsers: "an output parser",
  retrievers: "a retriever",
  llms: "a text completion model",
};

export function isInvocable(model: unknown): boolean {
  return typeof (model as Shape | null)?.invoke === "function";
}

/** The parts of a wrapper, a sequence, a map, a branch or an `assign`. What a function calls is unseen. */
export function runnablesIn(model: Shape): Shape[] {
  const { bound, runnable, fallbacks, steps, branches, default: otherwise, mapper } = model;
  if (!bound && !runnable && !model.lc_runnable) return [];
  const parts = [bound, runnable, fallbacks, branches, otherwise, mapper];
  return [...parts.flat(2), ...Object.values(steps ?? [])].filter(isObject);
}

/** It is, or begins with, a chat model. An object that is no LangChain runnable is taken for one. */
export function takesMessages(model: object): boolean {
  const { lc_namespace, _llmType, _defaultConfig } = endOf(model, "first");
  return Boolean(!lc_namespace || _llmType || _defaultConfig);
}

/** A LangChain chat model, wrapped or not, with no step before or after it. */
export function isChatModel(model: object): boolean {
  const only = endOf(model, "first");
  const isModel = Boolean(only._llmType || only._defaultConfig) && !whyNotChat(only);
  return isModel && Boolean(only.lc_namespace) && only === endOf(model, "last");
}

/** What keeps a runnable from standing in for a chat model, if anything plainly does. */
export function whyNotChat(model: object): string | undefined {
  const [first, last] = [endOf(model, "first"), endOf(model, "last")];
  const kindOf = ({ lc_namespace = [] }: Shape) =>
    Object.entries(NOT_CHAT_MODELS).find(([name]) => lc_namespace.includes(name))?.[1];
  if (first === last) return kindOf(first) && `it is ${kindOf(first)}`;
  if (kindOf(first)) return `it begins with ${kindOf(first)}`;
  return kindOf(last) && `it ends in ${kindOf(last)}`;
}

function endOf(model: object, end: "first" | "last"): Shape {
  const shape = model as Shape;
  const inner = shape.bound ?? shape.runnable ?? shape[end];
  return inner ? endOf(inner, end) : shape;
}
