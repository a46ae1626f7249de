import type { ModelMessage } from "ai";
import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";
import type { Panel } from "../create-panel.ts";

declare const panel: Panel;
declare const fromSdk: ModelMessage[];
declare const fromOpenAi: ChatCompletionMessageParam[];

await panel.invoke({ question: fromSdk });
await panel.invoke({ question: [...fromOpenAi, { role: "user", content: "And now?" }] });
// @ts-expect-error A message is text, or has content.
await panel.invoke({ question: [{ words: "Hello" }] });
