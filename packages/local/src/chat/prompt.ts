import { randomUUID } from "node:crypto";
import { Template } from "@huggingface/jinja";
import type { LlamaModel, Token } from "node-llama-cpp";
import type { LoadedModel } from "../engine/load.ts";
import { reasonOf, unsupportedInput, unsupportedModel } from "../errors.ts";
import type { PlainMessage } from "./messages.ts";

/** Marks where tokenizing must start anew. No message can guess it. */
const BREAK = randomUUID();

/** The conversation in the model's own chat format, as one passage of tokens for each message. */
export function chatPrompt(loaded: LoadedModel, messages: readonly PlainMessage[]): Token[][] {
  const { model } = loaded;
  const inert = messages.map(({ role, content }) => ({
    role: breakControlTokens(model, role),
    content: breakControlTokens(model, content),
  }));
  const tokens = render(loaded, inert)
    .split(BREAK)
    .flatMap((text) => model.tokenize(text, true));
  const { bos, shouldPrependBosToken } = model.tokens;
  if (shouldPrependBosToken && bos !== null && tokens[0] !== bos) tokens.unshift(bos);

  const passages: Token[][] = [[]];
  for (const token of tokens) {
    passages.at(-1)!.push(token);
    if (model.isEogToken(token)) passages.push([]);
  }
  return passages.filter((passage) => passage.length > 0);
}

/** Keeps text such as "<|im_end|>" as text, so that a message cannot end itself or start another. */
function breakControlTokens(model: LlamaModel, text: string): string {
  let result = text;
  for (const token of new Set(model.tokenize(text, true))) {
    if (!model.getTokenAttributes(token).control) continue;
    const [first, ...rest] = model.detokenize([token], true);
    if (rest.length === 0) continue;
    result = result.replaceAll(first + rest.join(""), () => first + BREAK + rest.join(""));
  }
  return result;
}

function render({ model, name }: LoadedModel, messages: readonly PlainMessage[]): string {
  const template = model.fileInfo.metadata.tokenizer.chat_template;
  if (!template) {
    throw unsupportedModel(
      `${name} has no chat template. Use its instruction-tuned version, or read its likelihoods.`,
    );
  }
  try {
    return new Template(template).render({
      messages,
      add_generation_prompt: true,
      bos_token: model.tokens.bosString ?? "",
      eos_token: model.tokens.eosString ?? "",
    });
  } catch (cause) {
    throw unsupportedInput(
      `The chat template of ${name} refused these messages (${reasonOf(cause)}). ` +
        "Check their roles and order.",
      { cause },
    );
  }
}
