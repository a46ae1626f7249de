// A model id that users may copy must be one that its provider still serves.
import { globSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findProvider } from "@pydantic/genai-prices";
import { expect, test } from "vitest";

const read = (path) => readFileSync(path, "utf8");

/** A file of the SDK that a LangChain client depends on. */
const sdkFile = (client, path) =>
  join(realpathSync(`packages/agents/node_modules/@langchain/${client}`), "../..", path);

const [openAiNotice] = /Deprecated values:.*?\*\//s.exec(
  read(sdkFile("openai", "openai/resources/shared.d.ts")),
);
const anthropic = await import(
  pathToFileURL(sdkFile("anthropic", "@anthropic-ai/sdk/internal/data.mjs"))
);
const RETIRING = {
  openai: [...openAiNotice.matchAll(/"(.+?)"/g)].map(([, id]) => id),
  anthropic: Object.keys(anthropic.DEPRECATED_MODELS),
  // Gemini's SDK has no list. The catalogue of prices has a short one.
  google: findProvider({ providerId: "google" })
    .models.filter(({ deprecated }) => deprecated)
    .map(({ id }) => id),
};

/** As a member, or as a client's `model`. The name of a model in recorded data is neither. */
const NAMED = /(?:\b(?:openai|google|anthropic):|model"?: ")([\w.-]*\w)(?![\w:])/g;

test("docs, examples and help name no model that is being shut down", () => {
  expect(Object.values(RETIRING).filter((ids) => ids.length === 0)).toEqual([]);
  const retiring = [...Object.values(RETIRING).flat(), "gemini-2.5-flash"];
  const files = globSync([
    "README.md",
    "docs/**/*.md",
    "examples/*.*",
    "{packages,apps}/*/src/**/*.{ts,tsx}",
  ]);
  const named = files
    .filter((path) => !/\.test\.ts$/.test(path))
    .flatMap((path) => [...read(path).matchAll(NAMED)].map(([, id]) => ({ path, id })));
  expect(named.map(({ id }) => id)).toContain("gpt-6-luna");
  expect(named.filter(({ id }) => retiring.includes(id))).toEqual([]);
});
