// The members that the examples share: hosted models if two keys are set, else two small local ones.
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
