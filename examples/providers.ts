// Every kind of member in one panel. It is only built, since no key or server is at hand.
import { ChatOpenAI } from "@langchain/openai";
import { createPanel } from "credalgraph";
import { ChatLocal } from "credalgraph/local";

export function mixedPanel(classify: (text: string) => Promise<number>) {
  return createPanel({
    members: {
      gemini: "google:gemini-3.5-flash",
      gpt: new ChatOpenAI({ model: "gpt-6-luna", useResponsesApi: true }),
      claude: {
        model: "anthropic:claude-haiku-4-5",
        price: { input: 1, output: 5 },
        requestsPerMinute: 50,
      },
      qwen: { model: "openai:qwen3", baseUrl: "http://127.0.0.1:8000/v1", elicit: "logprobs" },
      mine: new ChatLocal({ model: "./models/my-fine-tune" }),
      rules: async ({ question }) => {
        const spam = await classify(String(question));
        return { spam, ham: 1 - spam };
      },
    },
    candidates: { spam: "Unwanted advertising", ham: "Anything else" },
  });
}
