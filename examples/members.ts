// The members that the examples share: hosted models if two keys are set, else two small local ones.
import type { ChatModel } from "credalgraph";

const available = Object.entries({
  gpt: process.env.OPENAI_API_KEY && "openai:gpt-6-luna",
  gemini: process.env.GOOGLE_API_KEY && "google:gemini-3.5-flash",
  claude: process.env.ANTHROPIC_API_KEY && "anthropic:claude-haiku-4-5",
}).filter((entry): entry is [string, string] => Boolean(entry[1]));

export const localMembers = {
  "smol-360m": "local:HuggingFaceTB/SmolLM2-360M-Instruct",
  "smol-135m": "local:HuggingFaceTB/SmolLM2-135M-Instruct",
};

export const hosted = available.length >= 2;
export const members: Record<string, string> = hosted
  ? Object.fromEntries(available)
  : localMembers;

/** The first two as chat models, for examples that write their own prompts. */
export async function solvingModels(): Promise<[ChatModel, ChatModel]> {
  const load = async (name: string) => {
    if (!hosted) {
      const { ChatLocal } = await import("credalgraph/local");
      return new ChatLocal({ model: name.replace("local:", ""), maxTokens: 32, temperature: 0.5 });
    }
    const { initChatModel } = await import("langchain");
    return initChatModel(name.replace("google:", "google-genai:"));
  };
  const [first, second] = Object.values(members) as [string, string];
  return [await load(first), await load(second)];
}
