// What a LangChain runnable takes and gives, as far as its shape shows.

interface Shape {
  lc_namespace?: string[];
  bound?: Shape;
  /** Of `withFallbacks`. */
  runnable?: Shape;
  /** Of a sequence. */
  first?: Shape;
  last?: Shape;
  _llmType?: unknown;
  _defaultConfig?: unknown;
}

const NOT_CHAT_MODELS: Record<string, string> = {
  tools: "a tool",
  prompts: "a prompt template",
  output_parsers: "an output parser",
  retrievers: "a retriever",
  llms: "a text completion model",
};

export function isInvocable(model: unknown): boolean {
  return typeof (model as { invoke?: unknown } | null)?.invoke === "function";
}

/** It is, or begins with, a chat model. An object that is no LangChain runnable is taken for one. */
export function takesMessages(model: object): boolean {
  const { lc_namespace, _llmType, _defaultConfig } = endOf(model, "first");
  return Boolean(!lc_namespace || _llmType || _defaultConfig);
}

/** A LangChain chat model, wrapped or not, with no step before or after it. */
export function isChatModel(model: object): boolean {
  const only = endOf(model, "first");
  return (
    only === endOf(model, "last") &&
    Boolean(only.lc_namespace) &&
    takesMessages(only) &&
    !whyNotChat(only)
  );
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

function endOf(shape: Shape, end: "first" | "last"): Shape {
  const inner = shape.bound ?? shape.runnable ?? shape[end];
  return inner ? endOf(inner, end) : shape;
}
