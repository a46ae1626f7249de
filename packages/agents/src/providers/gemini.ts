import { AsyncCaller } from "@langchain/core/utils/async_caller";
import { keepingKeys } from "./fetch.ts";
import {
  type CallOptions,
  type ChatInternals,
  type Json,
  override,
  prompting,
} from "./override.ts";

interface GeminiInternals extends ChatInternals {
  caller: AsyncCaller;
  _isMultimodalModel: boolean;
  client: GenerativeModel;
}

interface GenerativeModel {
  apiKey: string;
  model: string;
  safetySettings: unknown;
  cachedContent?: { name?: string };
  _requestOptions: { baseUrl?: string; apiVersion?: string; customHeaders?: Headers };
  generateContent(request: Json): Promise<{ response: Json }>;
}

export function adaptGemini(model: GeminiInternals): void {
  override(model, {
    ...prompting(["imageLink"]),
    // It takes no `maxRetries` with a call.
    caller: () => new AsyncCaller({ maxRetries: 0 }),
    // It goes by a list of names, which lacks aliases such as gemini-flash-latest.
    _isMultimodalModel: () => true,
    client: (sdk) => {
      // A stub that a test has put there stays in charge.
      if (Object.hasOwn(sdk, "generateContent")) return sdk;
      return override(sdk, { generateContent: (_, call) => (request) => send(sdk, request, call) });
    },
  });
}

/** In place of the SDK's request, which hands its key to any redirect and loses `Retry-After`. */
async function send(sdk: GenerativeModel, request: Json, { top_logprobs, signal }: CallOptions) {
  const { baseUrl, apiVersion, customHeaders } = sdk._requestOptions;
  const root = `${baseUrl || "https://generativelanguage.googleapis.com"}/${apiVersion || "v1beta"}`;
  const headers = new Headers(customHeaders);
  headers.set("content-type", "application/json");
  headers.set("x-goog-api-key", sdk.apiKey);
  const asked = top_logprobs ? { responseLogprobs: true, logprobs: top_logprobs } : {};
  const body = JSON.stringify({
    safetySettings: sdk.safetySettings,
    cachedContent: sdk.cachedContent?.name,
    ...request,
    generationConfig: { ...(request.generationConfig as Json), ...asked },
  });
  const url = `${root}/${sdk.model}:generateContent`;
  const answer = await keepingKeys(fetch)(url, { method: "POST", headers, body, signal });
  if (!answer.ok) throw await errorIn(answer);

  const response = (await answer.json()) as { candidates?: Json[]; modelVersion?: string };
  for (const candidate of response.candidates ?? []) {
    // The client throws on a reply that is all thinking, and so would lose what that cost.
    candidate.content ??= { parts: [] };
    // It passes on only the candidate's fields.
    candidate.modelVersion = response.modelVersion;
  }
  return { response };
}

async function errorIn(answer: Response): Promise<Error> {
  const { status, statusText, headers } = answer;
  const body = (await answer.json().catch(() => null)) as { error?: Json } | null;
  const { message = statusText, details: errorDetails } = body?.error ?? {};
  return Object.assign(new Error(`${status} ${message}`), { status, headers, errorDetails });
}
