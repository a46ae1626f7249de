// Clients that users bring as objects. They are slow to load, so only their own tests import this.
import { createOpenAI } from "@ai-sdk/openai";
import { BedrockRuntimeClient } from "@aws-sdk/client-bedrock-runtime";
import { ChatBedrockConverse } from "@langchain/aws";
import { RunnablePassthrough } from "@langchain/core/runnables";
import { ChatMistralAI } from "@langchain/mistralai";
import { ChatOllama } from "@langchain/ollama";
import { ChatOpenAI } from "@langchain/openai";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import { wrapLanguageModel } from "ai";
import { CLIENTS } from "./hosted.ts";

export const KEY = "a-secret-of-no-known-shape";
export const aiSdk = (baseURL) =>
  createOpenAI({ baseURL, apiKey: KEY, headers: { "x-api-key": KEY } });
export const chatOpenAi = (baseURL) =>
  new ChatOpenAI({ model: "m", apiKey: KEY, configuration: { baseURL } });

export const ALL_CLIENTS = {
  ...CLIENTS,
  sdkChat: (url) => ({ model: aiSdk(url).chat("gpt-6-luna") }),
  sdkResponses: (url) => ({ model: aiSdk(url)("gpt-6-luna") }),
  sdkWrapped: (url) => ({ model: wrapLanguageModel({ model: aiSdk(url)("m"), middleware: {} }) }),
  chain: (url) => ({ model: chatOpenAi(url).pipe(new RunnablePassthrough()) }),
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
