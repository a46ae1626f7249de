import { checkLimit, InputError, invalidQuestion, LIMITS, sum } from "@credalgraph/core/helpers";
import {
  type BaseMessage,
  type BaseMessageLike,
  coerceMessageLikeToMessage,
  HumanMessage,
} from "@langchain/core/messages";
import type { Part } from "./attachments.ts";
import type { PanelInput } from "./input.ts";
import { toPlainMessages } from "./messages.ts";
import { hasAttachment, partsOf, text, textOf, userMessageOf } from "./parts.ts";

export type QuestionContent = string | BaseMessage[];

export function checkQuestion(given: PanelInput["question"]): QuestionContent {
  const question = typeof given === "string" ? given : toPlainMessages(given).map(toMessage);
  const parts = typeof question === "string" ? [text(question)] : question.flatMap(partsOf);
  const written = textOf(parts);
  checkText([written], "the question");
  const sizes = parts.map((part) =>
    part.type === "file" ? Buffer.byteLength(part.data ?? "", "base64") : 0,
  );
  checkLimit(sum(sizes), LIMITS.fileBytes, "bytes of files in the question");
  if (written.trim() === "" && !hasAttachment(parts)) {
    throw invalidQuestion("The question is empty. Give some text, or messages.");
  }
  return question;
}

export function checkText(texts: readonly string[], place: string): void {
  const bytes = sum(texts.map((each) => Buffer.byteLength(each)));
  checkLimit(bytes, LIMITS.textBytes, `bytes of text in ${place}`);
}

export function withLastWord(question: QuestionContent, words: string): QuestionContent {
  if (typeof question === "string") return `${question}\n${words}`;
  return [...question, new HumanMessage(words)];
}

/** The question as prompt content. A conversation's turns are wrapped in tags named `turnTag`. */
export function questionParts(question: QuestionContent, turnTag: string): Part[] {
  if (typeof question === "string") return [text(question)];
  return question.flatMap((message) => [
    text(`<${turnTag} from="${speakerOf(message)}">`),
    ...partsOf(message),
    text(`</${turnTag}>`),
  ]);
}

/** The question for a member that reads only text, or null if that would lose an image or a file. */
export function plainText(question: QuestionContent): string | null {
  if (typeof question === "string") return question;
  const turns = question.map(partsOf);
  if (turns.some(hasAttachment)) return null;
  if (turns.length === 1) return textOf(turns[0]!);
  return turns.map((parts, i) => `${speakerOf(question[i]!)}: ${textOf(parts)}`).join("\n");
}

function toMessage(like: Exclude<PanelInput["question"], string>[number], i: number): BaseMessage {
  try {
    const message = coerceMessageLikeToMessage(like as BaseMessageLike);
    const parts = partsOf(message);
    // A function or a chain may hand the message straight to a client.
    const isWithFile = message.type === "human" && parts.some(({ type }) => type === "file");
    return isWithFile ? userMessageOf(parts) : message;
  } catch (error) {
    if (InputError.isInstance(error)) throw error;
    const fix = "Give { role, content }, with text or a list of blocks as the content.";
    throw invalidQuestion(`Message ${i + 1} is unreadable. ${fix}`);
  }
}

function speakerOf({ type }: BaseMessage): string {
  return type === "human" ? "user" : type === "ai" ? "assistant" : type;
}
