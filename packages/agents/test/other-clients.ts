// Clients that users bring as objects. They are slow to load, so only their own tests import this.
import { BedrockRuntimeClient } from "@aws-sdk/client-bedrock-runtime";
import { ChatBedrockConverse } from "@langchain/aws";
import { ChatMistralAI } from "@langchain/mistralai";
import { ChatOllama } from "@langchain/ollama";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import { CLIENTS } from "./hosted.ts";

export const ALL_CLIENTS = {
  ...CLIENTS,
  ChatOllama: (baseUrl) => ({ model: new ChatOllama({ model: "smol", baseUrl }) }),
  mistral: (url) => ({
    model: new ChatMistralAI({ model: "mistral-small", apiKey: "k", serverURL: `${url}/mistral` }),
  }),
  bedrock(endpoint, model = "global.anthropic.claude-haiku-4-5") {
    const account = {
      region: "us-east-1",
      credentials: { accessKeyId: "a", secretAccessKey: "b" },
    };
    // The model ignores `clientOptions.endpoint`, and would look up the real host.
    const client = new BedrockRuntimeClient({
      ...account,
      endpoint,
      // Its default speaks only HTTP/2.
      requestHandler: new NodeHttpHandler(),
    });
    return { model: new ChatBedrockConverse({ ...account, model, client }) };
  },
};
