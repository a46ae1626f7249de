import { readFileSync } from "node:fs";
import { priced } from "@credalgraph/core/internal";
import { AIMessage } from "@langchain/core/messages";
import { ChatOpenAI } from "@langchain/openai";
import { calcPrice, findProvider } from "@pydantic/genai-prices";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { panelWith, QUESTION, SURE } from "../../test/hosted.ts";
import { fingerprint, identityOf } from "../panel/settings.ts";
import { listPriceOf } from "./catalogue.ts";

const baseUrl = "http://127.0.0.1:8000/v1";
const luna = (fields = {}) => new ChatOpenAI({ model: "gpt-6-luna", ...fields });
const settingsOf = (member) => panelWith(member).settings.members[0];

beforeEach(() => {
  for (const name of ["OPENAI", "GOOGLE", "ANTHROPIC", "OPENROUTER"])
    vi.stubEnv(`${name}_API_KEY`, "k");
});

describe("a list price", () => {
  test.each([
    ["openai:gpt-6-luna", "gpt-6-luna"],
    ["google:gemini-3.5-flash", "gemini-3.5-flash"],
    ["anthropic:claude-haiku-4-5-20251001", "claude-haiku-4-5"],
    ["openrouter:anthropic/claude-haiku-4.5", "anthropic/claude-haiku-4.5"],
  ])("of %s shows that it is that of %s", (member, model) => {
    expect(settingsOf(member).listPrice).toMatchObject({ model, input: expect.any(Number) });
  });

  test.each([
    ["google", "gemini-2.5-pro-mini"],
    ["anthropic", "claude-haiku-4-5-nano"],
  ])("is refused where %s's %s would get a sibling's", (providerId, name) => {
    expect(calcPrice({}, name, { providerId })).not.toBeNull();
    expect(listPriceOf(providerId, name)).toBeUndefined();
  });

  test("is not guessed for another server, or where a fallback may answer", () => {
    const members = [
      { model: "openai:gpt-6-luna", baseUrl },
      "ollama:gpt-6-luna",
      luna({ configuration: { baseURL: baseUrl } }),
      luna().withFallbacks([luna({ model: "gpt-6-sol" })]),
    ];
    expect(members.filter((member) => settingsOf(member).listPrice)).toEqual([]);
    expect(settingsOf(luna())).toEqual(settingsOf("openai:gpt-6-luna"));
    vi.stubEnv("OPENAI_BASE_URL", baseUrl);
    expect(settingsOf("openai:gpt-6-luna").listPrice).toBeUndefined();
  });

  test("is that of the service tier, and is not guessed for one that is not listed", () => {
    const inputAt = (model) => settingsOf(model).listPrice?.input;
    const usual = inputAt(luna());
    expect(inputAt(luna({ service_tier: "priority" }))).toBe(2 * usual);
    expect(inputAt(luna({ modelKwargs: { service_tier: "flex" } }))).toBe(usual / 2);
    expect(inputAt(luna().withConfig({ service_tier: "priority" }))).toBe(2 * usual);
    expect(inputAt(luna({ service_tier: "auto" }))).toBe(usual);
    expect(inputAt(luna({ service_tier: "scale" }))).toBeUndefined();
  });

  test("is what the suggested panels show", () => {
    const rows = [
      ...readFileSync("docs/reference/providers.md", "utf8").matchAll(/^\|.*\| \$([\d.]+) +\|$/gm),
    ];
    expect(rows).toHaveLength(3);
    for (const [row, total] of rows) {
      let cost = 0;
      for (const [, member, input, output] of row.matchAll(/`(\S+)` \(([\d.]+), ([\d.]+)\)/g)) {
        expect(settingsOf(member).listPrice).toMatchObject({ input: +input, output: +output });
        cost += 0.5 * input + 0.05 * output;
      }
      expect(Math.abs(cost - total)).toBeLessThan(0.0051);
    }
  });

  test("gives way to the user's", () => {
    const price = { input: 7, output: 8 };
    const panel = panelWith({ model: "openai:gpt-6-luna", price });
    expect([panel.members[0].price, panel.settings.members[0].listPrice]).toEqual([
      price,
      undefined,
    ]);
  });

  test.each(["openai", "google", "anthropic"])(
    "gives the catalogue's own bill for %s",
    (providerId) => {
      const listed = findProvider({ providerId }).models.filter(({ id }) =>
        listPriceOf(providerId, id),
      );
      expect(listed.length).toBeGreaterThan(10);
      for (const { id } of listed) {
        for (const inputTokens of [3000, 400_000]) {
          const used = {
            calls: 1,
            inputTokens,
            outputTokens: 50,
            cacheReadTokens: 1000,
            cacheWriteTokens: 500,
          };
          const theirs = {
            input_tokens: inputTokens,
            output_tokens: 50,
            cache_read_tokens: 1000,
            cache_write_tokens: 500,
          };
          const { total_price } = calcPrice(theirs, id, { providerId });
          expect(priced(used, listPriceOf(providerId, id)).cost, id).toBeCloseTo(total_price, 9);
        }
      }
    },
  );
});

describe("settings", () => {
  test("know a panel as format 1 did", () => {
    const { settings } = panelWith("openai:gpt-6-luna");
    const [first] = identityOf(settings).members;
    expect(JSON.stringify(first)).toBe(
      '{"id":"tested","model":"openai:gpt-6-luna","elicit":"verbal"}',
    );
    expect(fingerprint(settings, ["tested"])).toBe(fingerprint(identityOf(settings), ["tested"]));
  });

  test("hold a server only as a hash, which its credentials do not change", () => {
    const at = (url) => settingsOf({ model: "openai:m", baseUrl: url });
    expect(JSON.stringify(at(baseUrl))).not.toMatch(/127\.0|8000\/v1/);
    expect(at("http://me:secret@127.0.0.1:8000/v1/?key=1")).toEqual(at(baseUrl));
    expect(at("http://127.0.0.1:8001/v1")).not.toEqual(at(baseUrl));
    expect(at(undefined)).not.toEqual(at(baseUrl));
  });
});

describe("a member that reports no usage", () => {
  const silent = { invoke: async () => new AIMessage('{"A": 0.5, "B": 0.5}') };

  test.each([
    ["a priced function", () => SURE, { input: 1, output: 1 }, null],
    ["a priced chat model", silent, { input: 1, output: 1 }, null],
    ["a free chat model", silent, { input: 0, output: 0 }, 0],
  ])("%s", async (_, model, price, cost) => {
    const { members, usage } = await panelWith({ model, price }).invoke(QUESTION);
    expect([members[0].usage.cost, usage.cost]).toEqual([cost, cost]);
  });
});
