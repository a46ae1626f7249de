import { describe, expect, test, vi } from "vitest";
import { EXAMPLES, embedders, WordCounts } from "../../../test/word-counts.ts";
import { createPanel } from "../../create-panel.ts";
import type { PanelOptions } from "../../panel/options.ts";
import { fingerprint } from "../../panel/settings.ts";

const candidates = Object.keys(EXAMPLES);
const question = "Send money back, please";
const MINILM = "local:sentence-transformers/all-MiniLM-L6-v2";

/** The embedder under test, beside a function. */
const beside = (a, options: Partial<PanelOptions> = {}) =>
  createPanel({ members: { a, b: () => ({ refund: 1 }) }, candidates, ...options });

test("needs no examples, and reads a description in place of its name", async () => {
  const members = embedders();
  const described = { C1: "money back", C2: "late parcel" };
  const panel = createPanel({ members, candidates: described, instructions: "Route it." });
  expect((await panel.invoke({ question: [["user", question]] })).answer).toBe("C1");
  expect(members.a.model.asked).toEqual(["money back", "late parcel", question]);
});

test("embeds each label and example once, whatever is asked at a time", async () => {
  const members = embedders(EXAMPLES);
  const panel = createPanel({ members, candidates });
  const inputs = [candidates, undefined, candidates.slice(0, 2), candidates.toReversed()].map(
    (own, i) => ({ question: `money back ${i}`, candidates: own }),
  );
  const verdicts = [...(await panel.batch(inputs)), ...(await panel.batch(inputs))];
  expect(verdicts.map(({ answer }) => answer)).toEqual(Array(8).fill("refund"));
  expect(members.a.model.asked.filter((text) => !/\d/.test(text)).sort()).toEqual(
    [...candidates, ...Object.values(EXAMPLES).flat()].sort(),
  );
});

test("a request for the examples that never ends does not hold up later questions", async () => {
  const model = new WordCounts();
  const stop = new AbortController();
  vi.spyOn(model, "embedDocuments").mockImplementationOnce(() => {
    stop.abort();
    return new Promise(() => {});
  });
  const panel = beside({ model, examples: EXAMPLES });
  await expect(panel.invoke({ question }, { signal: stop.signal })).rejects.toThrow();
  expect((await panel.invoke({ question })).answer).toBe("refund");
});

test.each([[[]], [[[], []]], [[[1], [0]]], [[[1], [Number.NaN]]], [[[1], [1, 1]]], [null]])(
  "the vectors %j are a failure, and are not kept",
  async (vectors) => {
    const model = new WordCounts();
    vi.spyOn(model, "embedDocuments").mockResolvedValueOnce(vectors as number[][]);
    const panel = beside(model);
    const ask = () => panel.invoke({ question: "refund" });
    expect((await ask()).members[0]).toMatchObject({ error: { code: "invalid-reply" } });
    expect((await ask()).answer).toBe("refund");
  },
);

test("refuses a candidate that alone has no examples, and warns once if none has any", async () => {
  const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const panel = beside({ model: new WordCounts(), examples: { ...EXAMPLES, login: ["sign in"] } });
  panel.check({ question });
  expect(warning).not.toHaveBeenCalled();
  expect(() => panel.check({ question, candidates: [...candidates, "Login"] })).toThrow(
    /no examples of "Login".*"login" has some/,
  );
  for (const _ of [1, 2]) panel.check({ question, candidates: ["Refund", "Login"] });
  expect(warning.mock.calls).toEqual([
    [expect.stringMatching(/no examples of "Refund"/), expect.anything()],
  ]);
});

describe("refuses", () => {
  test.each<[RegExp, unknown, Partial<PanelOptions>?]>([
    [/embedding model gives one distribution/, MINILM, { method: "intervals" }],
    [/never possibility/, new WordCounts(), { method: "possibility" }],
    [/never vary/, { model: new WordCounts(), samples: 2 }],
    [/only to chat models/, { model: MINILM, elicit: "verbal" }],
    [/examples need/, { model: "ollama:qwen3", examples: EXAMPLES }],
    [/readExamples/, { model: MINILM, examples: "examples.csv" }],
    [/examples.refund: give a list/, { model: MINILM, examples: { refund: "money" } }],
    [/examples.refund.1: give text/, { model: MINILM, examples: { refund: ["money", " "] } }],
  ])("at creation: %s", (message, member, options) => {
    expect(() => beside(member, options)).toThrow(message);
  });

  test.each([MINILM, { model: "local:acme/own", examples: {} }, new WordCounts()])(
    "to verify or propose, before any model is loaded (%#)",
    async (a) => {
      const panel = createPanel({ members: { a, b: "ollama:qwen3" } });
      await expect(panel.verify({ question, answer: "refund" })).rejects.toThrow(/cannot verify/);
      await expect(panel.invoke({ question })).rejects.toThrow(/cannot propose.*Give candidates/);
    },
  );

  test("a lone label with no examples, and an image", async () => {
    const lone = (examples?) =>
      createPanel({ members: embedders(examples), candidates: ["refund"], noneOfThese: true });
    await expect(lone().invoke({ question })).rejects.toThrow(/nothing to compare "refund"/);
    expect((await lone(EXAMPLES).invoke({ question })).answer).toBe("refund");

    const content = [{ type: "image_url", image_url: { url: "data:image/png;base64,AA==" } }];
    const verdict = await lone(EXAMPLES).invoke({ question: [{ role: "user", content }] });
    expect(verdict.members[0]).toMatchObject({ error: { code: "unsupported-input" } });
  });
});

describe("a profile", () => {
  const profileFor = (options: PanelOptions) => ({
    version: 1 as const,
    members: ["a", "b"],
    fingerprint: fingerprint(createPanel(options).settings, ["a", "b"]),
    pool: { floor: 0.01, refits: [{ weights: [1, 1] }] },
    gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0.6, caution: 1 },
    certificate: null,
  });
  const fitted = { members: embedders(EXAMPLES), candidates };
  const using =
    (changes: Partial<PanelOptions>, options: PanelOptions = fitted) =>
    () =>
      createPanel({ ...options, ...changes, profile: profileFor(options) });

  test.each<Partial<PanelOptions>>([
    { members: embedders({ ...EXAMPLES, refund: ["another"] }) },
    { members: embedders({ refund: EXAMPLES.delivery, delivery: EXAMPLES.refund }) },
    { members: embedders() },
    { candidates: [...candidates, "login"] },
    { candidates: { refund: "money back", delivery: "" } },
  ])("is tied to the examples and the labels (%#)", (changes) => {
    expect(using(changes)).toThrow(expect.objectContaining({ code: "profile-mismatch" }));
  });

  test("is tied neither to their order, nor to labels that the panel did not have", () => {
    const { refund, delivery } = EXAMPLES;
    const members = embedders({ delivery, refund: refund.toReversed() });
    expect(using({ members, candidates: candidates.toReversed() })).not.toThrow();
    expect(using({ candidates }, { members })).not.toThrow();
  });
});
