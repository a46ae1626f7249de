// How a reply ended comes before what it says: a cut-off draft can look complete.
import type { AIMessage } from "@langchain/core/messages";
import { Failure } from "./failure.ts";

/** `finish_reason`, `stopReason`, `done_reason`, `native_finish_reason` and the like. */
const ENDING_KEY = /(finish|stop|done|completion)_?reason$|^incomplete_details$/i;
/** LangChain's own reading of the provider's word. It is "other" for a word that it does not know. */
const NORMALIZED_KEY = "normalized_finish_reason";

// Providers keep adding ways to fail, so only endings known to be whole are trusted.
const WHOLE =
  /^(stop|stop_sequence|stop_criteria_met|end|end_turn|end_?of_?text|eos|eos_token|finish(ed)?|completed?)$/i;
const REFUSED = /refusal|content_filter|safety|guardrail|recitation|prohibited|blocklist|toxic/i;
const CUT_OFF = /length|max_(output_)?tokens|token_limit|context_(window_)?exceeded/i;

/** The text of a reply that is known to be whole, or that says nothing of how it ended. */
export function finishedText(reply: AIMessage, onlyStartMatters: boolean): string {
  // `parsed` is the model's own structured answer, which may well have a `status` or a reason.
  const { parsed: _, refusal, ...others } = reply.additional_kwargs ?? {};
  const normalized = reply.response_metadata?.[NORMALIZED_KEY];
  const stated = [reply.response_metadata, others].flatMap((fields) => endingsIn(fields));
  const isTranslated = normalized && (normalized !== "other" || stated.length === 0);
  const endings = isTranslated ? [...stated, String(normalized)] : stated;

  const objection = refusal || endings.find((ending) => REFUSED.test(ending));
  if (objection) throw refused(String(objection));
  if (endings.some((ending) => CUT_OFF.test(ending))) {
    if (!onlyStartMatters) throw truncated();
  } else if (normalized !== "stop") {
    const odd = endings.find((ending) => !WHOLE.test(ending));
    if (odd) throw new Failure("provider-error", `The reply ended abnormally: ${odd}`, "backoff");
  }
  const text = withoutCommentary(reply);
  if (text.trim() === "") throw emptyReply();
  return text;
}

/** The Responses API marks what a model says on its way to an answer, which may hold a draft. */
function withoutCommentary(reply: AIMessage): string {
  const { content } = reply;
  if (!Array.isArray(content) || !content.some((block) => block?.phase)) return reply.text;
  const said = content.filter(({ type, phase }) => type === "text" && phase !== "commentary");
  return said.map(({ text }) => text).join("");
}

/** Also one level down, where Bedrock's streams and some clients' raw replies have it. */
function endingsIn(fields: unknown, isNested = false): string[] {
  if (typeof fields !== "object" || fields === null || Array.isArray(fields)) return [];
  return Object.entries(fields).flatMap(([key, value]) => {
    if (key === NORMALIZED_KEY || value === null || value === undefined || value === "") return [];
    if (key === "status" && ["incomplete", "failed", "cancelled"].includes(value)) return [value];
    if (!ENDING_KEY.test(key)) return isNested ? [] : endingsIn(value, true);
    return (typeof value === "object" ? Object.values(value).filter(Boolean) : [value]).map(String);
  });
}

export function truncated(): Failure {
  return new Failure("truncated", "The reply was cut off. Raise the model's token cap.", "now");
}

export function emptyReply(): Failure {
  return new Failure("empty-reply", "The reply was empty.", "now");
}

export function unusable(problem: string, retry?: Failure["retry"]): Failure {
  return new Failure("invalid-reply", `The reply was unusable: ${problem}`, retry);
}

export function refused(why: string): Failure {
  return new Failure("refused", `The model or its filter declined to answer: ${why}`);
}
