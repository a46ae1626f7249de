import * as fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { createPanel } from "../../index.ts";
import { fakePanel } from "../../testing/index.ts";
import { completeReview } from "../review.ts";

const Line = z.object({ sku: z.string(), quantity: z.int().min(1), price: z.number() });
const Order = z.object({ lines: z.array(Line) });
const Tagged = z.object({ tags: z.array(z.enum(["urgent", "billing", "bug"])) });
const Words = z.object({ words: z.array(z.string()) });
const DESK = { sku: "A-7", quantity: 1, price: 350 };
const LAMP = { sku: "B-2", quantity: 1, price: 25 };
const SOFA = { sku: "C-9", quantity: 1, price: 150 };
const BY_SKU = { matchBy: { lines: "sku" } };

/** Members m0, m1… return these, or are chat models if they are text. */
function extract(schema, returned, rules = {}, options = {}) {
  const member = (each) =>
    typeof each === "string"
      ? { invoke: async () => ({ text: each }) }
      : (each.invoke && each) || (() => each);
  const members = Object.fromEntries(returned.map((each, i) => [`m${i}`, member(each)]));
  return createPanel({ members, ...options }).extract(schema, { question: "A document", ...rules });
}
const orders = (lists, rules = BY_SKU) =>
  extract(
    Order,
    lists.map((lines) => ({ lines })),
    rules,
  );
const words = (...lists) =>
  extract(
    Words,
    lists.map((words) => ({ words })),
  );

describe("what a member writes of a list", () => {
  const Notes = z.object({ words: z.array(z.object({ note: z.string().optional() })) });

  it.each([
    [Words, { words: 5 }],
    [Words, { words: new Map([["a", 1]]) }],
    [Words, { words: Promise.resolve(["a"]) }],
    [Words, { words: [{ value: "a", confidence: 0.1 }] }],
    [Tagged, { tags: true }],
    [Notes, { words: ["a"] }],
    [Notes, { words: [["a"]] }],
    [Words, '{"words": {"items": [{"a": 1, "probability": 1}], "complete": 1}}'],
    [Words, '{"words": {"items": [], "items": [{"a": 1}], "complete": 1}}'],
    [Tagged, '{"tags": {"bug": 0.01, "bug": 0.99}}'],
  ])("is refused rather than misread (%#)", async (schema, returned) => {
    const { members } = await extract(schema, [returned, returned]);
    expect(members[0].error.code).toBe("invalid-reply");
  });

  it("may be a Set", async () => {
    expect((await words(new Set(["a"]), ["a"])).value).toEqual({ words: ["a"] });
  });

  it("keeps a null where the schema's items may be one", async () => {
    const Row = z.object({ cells: z.array(z.number().nullable()) });
    const row = { cells: [1, null, 3, null] };
    const record = await extract(Row, [row, row]);
    expect(record.value).toEqual(row);
    expect(JSON.parse(completeReview(record, row))).toEqual(row);
    expect((await extract(Row, [row, { cells: [1, 3] }])).status).toBe("abstain");
  });

  it('takes "None" as prose, but not the placeholder of the form', async () => {
    const Noted = z.object({ total: z.number(), note: z.string() });
    const noting = (note) =>
      extract(Noted, Array(2).fill(`{"total": {"5": 1}, "note": "${note}"}`), {
        unchecked: ["note"],
      });
    expect((await noting("None")).value).toEqual({ total: 5, note: "None" });
    expect((await noting("<value>")).status).toBe("unavailable");
  });
});

describe("a set", () => {
  it("gives each label a verdict of its own", async () => {
    const record = await extract(Tagged, [{ tags: ["bug", "urgent"] }, { tags: ["urgent"] }]);
    expect(record.unsure).toEqual(["tags[bug]"]);
    expect(Object.values(record.fields).map(({ answer }) => answer)).toEqual([
      "present",
      "absent",
      null,
    ]);
  });

  it("takes probabilities that need not sum to 1, and holds a label once", async () => {
    const replies = [
      '{"tags": {"bug": 0.9, "urgent": 0.95, "billing": 0.05}}',
      { tags: ["bug", "urgent", "bug"] },
    ];
    expect((await extract(Tagged, replies)).value).toEqual({ tags: ["urgent", "bug"] });
  });
});

describe.each([
  ["by a key", BY_SKU],
  ["by what they share", {}],
])("items are matched %s", (_, rules) => {
  it("and not by position", async () => {
    const record = await orders(
      [
        [DESK, LAMP],
        [LAMP, { ...DESK, price: "€350.00" }],
        [LAMP, DESK],
      ],
      rules,
    );
    expect(record.value).toEqual({ lines: [LAMP, DESK] });
  });

  it("so that one which only some list is unsure, and the rest stand", async () => {
    const record = await orders(
      [
        [LAMP, DESK],
        [SOFA, DESK],
      ],
      rules,
    );
    expect(record.unsure.toSorted()).toEqual(["lines[B-2]", "lines[C-9]"]);
    expect(record.fields["lines[A-7].price"].answer).toBe("350");
  });

  it("so that only a disputed field is unsure", async () => {
    const record = await orders([[DESK], [{ ...DESK, price: 530 }]], rules);
    expect(record.unsure).toEqual(["lines[A-7].price"]);
    expect(record.fields["lines[A-7]"].answer).toBe("present");
  });

  it("and repeats keep their count", async () => {
    const cheaper = { ...DESK, price: 300 };
    expect(
      (
        await orders(
          [
            [DESK, cheaper],
            [cheaper, DESK],
          ],
          rules,
        )
      ).value.lines,
    ).toEqual([DESK, cheaper]);
    expect((await orders([[DESK, DESK], [DESK]], rules)).unsure).toEqual(["lines[A-7 #2]"]);
  });
});

it("a misread key is a disputed field without matchBy, and another item with it", async () => {
  const lists = [[DESK], [{ ...DESK, sku: "A-1" }]];
  expect((await orders(lists, {})).unsure).toEqual(["lines[A-1].sku"]);
  expect((await orders(lists)).unsure).toHaveLength(2);
});

it("an item that is accepted as absent is left out, with its fields", async () => {
  const record = await orders([[DESK, { value: LAMP, probability: 0.05 }], [DESK]]);
  expect(record.value).toEqual({ lines: [DESK] });
});

it("members that think an item is missing hold the record back", async () => {
  const record = await orders([0, 1].map(() => ({ items: [DESK], complete: 0.05 })));
  expect(record).toMatchObject({ status: "abstain", unsure: ["lines[]"] });
});

it("no text can name another item", async () => {
  const awkward = ["x", "x", "x #2", "a].b[c", "a] .b[c", "0", "__proto__", "]", "present"];
  expect((await words(awkward, awkward)).value.words).toEqual(awkward);
});

it("agreeing members' lists come back as they are, and any difference is unsure", async () => {
  const group = fc.record(
    {
      name: fc.constantFrom("a", "b", null),
      rows: fc.array(fc.array(fc.nat(2), { maxLength: 2 }), { maxLength: 2 }),
    },
    { noNullPrototype: true },
  );
  const lists = fc.array(group, { maxLength: 4 });
  const schema = z.object({
    groups: z.array(z.object({ name: z.string().nullable(), rows: z.array(z.array(z.int())) })),
  });
  const sorted = (value) =>
    Array.isArray(value)
      ? value.map(sorted).sort().join("|").concat(";")
      : value?.rows
        ? `${value.name}(${sorted(value.rows)})`
        : String(value);
  await fc.assert(
    fc.asyncProperty(lists, lists, async (groups, others) => {
      expect((await extract(schema, [{ groups }, { groups }])).value).toEqual({ groups });
      const reversed = await extract(schema, [{ groups }, { groups: groups.toReversed() }]);
      expect(sorted(reversed.value.groups)).toBe(sorted(groups));
      const { status } = await extract(schema, [{ groups }, { groups: others }]);
      if (status === "accept") expect(sorted(others)).toBe(sorted(groups));
    }),
    { seed: 27, numRuns: 100 },
  );
});

it("a value that the schema refuses is unsure by its item's name", async () => {
  const lines = [DESK, { ...LAMP, quantity: 0 }];
  for (const schema of [Order, JSON.parse(JSON.stringify(z.toJSONSchema(Order)))]) {
    expect((await extract(schema, [{ lines }, { lines }], BY_SKU)).unsure).toEqual([
      "lines[B-2].quantity",
    ]);
  }
  const some = {
    type: "object",
    properties: { ids: { type: "array", items: { type: "string" }, minItems: 1 } },
    required: ["ids"],
  };
  expect((await extract(some, [{ ids: [] }, { ids: [] }])).unsure).toEqual(["ids[]"]);
});

describe("a chat model", () => {
  const desk = { sku: { "A-7": 1 }, quantity: { 1: 1 }, price: { "350.00": 0.95 } };
  const reply = (lines) => JSON.stringify({ lines });
  const good = reply({ items: [{ value: desk, probability: 0.98 }], complete: 0.95 });
  const chat = (...replies) => ({ invoke: vi.fn(async () => ({ text: replies.shift() ?? good })) });

  it("is shown the form of a list, and called once", async () => {
    const model = chat();
    const record = await extract(Order, [model, { lines: [DESK] }], BY_SKU);
    expect(record.value).toEqual({ lines: [DESK] });
    expect(model.invoke).toHaveBeenCalledOnce();
    const prompt = model.invoke.mock.calls[0][0].map(({ text }) => text).join();
    expect(prompt).toContain('- "lines[].quantity" (a whole number, in digits alone; minimum 1)');
    expect(prompt).toContain(
      '{"lines": {"items": [{"value": {"sku": {"<value>": <probability>, …}',
    );
  });

  it.each([
    [reply([DESK]), /Write "lines" as \{"items"/],
    [reply({ items: [{ value: desk, probability: 0.9 }] }), /"complete"/],
    [reply({ items: [{ value: desk }], complete: 1 }), /"probability"/],
    [reply({ items: [{ value: desk, probability: 7 }], complete: 1 }), /"probability"/],
    [
      reply({ items: [{ ...desk, price: undefined, probability: 1 }], complete: 1 }),
      /left out "lines\[\].price"/,
    ],
    [good.slice(0, -20), /cut off/],
  ])("is asked again after %s", async (bad, problem) => {
    const model = chat(bad);
    expect((await extract(Order, [model, { lines: [DESK] }])).status).toBe("accept");
    expect(model.invoke.mock.calls[1][0].at(-1).text).toMatch(problem);
  });

  it("fails past the limit on items, and is not asked for a shorter list", async () => {
    const model = chat(
      reply({ items: Array(201).fill({ value: desk, probability: 1 }), complete: 1 }),
    );
    const { status, members } = await extract(Order, [model, { lines: Array(1e6).fill(DESK) }]);
    expect(status).toBe("unavailable");
    for (const { error } of members)
      expect(error.message).toMatch(/items in "lines", and the limit is 200/);
    expect(model.invoke).toHaveBeenCalledOnce();
  });
});

describe("unchecked", () => {
  const Noted = z.object({
    total: z.number(),
    summary: z.string().max(3000),
    points: z.array(z.string()),
    lines: z.array(z.object({ sku: z.string(), note: z.string().nullable() })),
  });
  const rules = { unchecked: ["summary", "points", "lines.note"] };
  const first = {
    total: 5,
    summary: "Long. ".repeat(400).trim(),
    points: ["b", "a"],
    lines: [{ sku: "x", note: null }],
  };
  const second =
    '{"total": {"5": 1}, "summary": "Other.", "points": ["c"], "lines": {"items": [{"value": {"sku": {"x": 1}, "note": "Boxed"}, "probability": 1}], "complete": 1}}';

  it("takes prose from the first member that has it, and says so", async () => {
    const record = await extract(Noted, [first, second], rules);
    expect(record.value).toEqual({ ...first, lines: [{ sku: "x", note: "Boxed" }] });
    expect(record.unchecked).toEqual({ summary: "m0", points: "m0", "lines[x].note": "m1" });
    expect(Object.keys(record.fields)).toEqual(["total", "lines[x]", "lines[x].sku", "lines[]"]);
  });

  it.each([null, "x".repeat(3001)])(
    "still gives no value that the schema refuses",
    async (summary) => {
      const record = await extract(
        Noted,
        [0, 1].map(() => ({ ...first, summary })),
        rules,
      );
      expect(record).toMatchObject({ status: "abstain", unsure: ["summary"] });
    },
  );
});

it.each([
  [{ matchBy: { line: "sku" } }, /"line", which is no list of objects. Use one of "lines"/],
  [{ matchBy: { lines: "id" } }, /"id", which is no checked field of "lines"/],
  [{ matchBy: { lines: "sku" }, unchecked: ["lines.sku"] }, /no checked field/],
  [{ unchecked: ["note"] }, /"note", which is no field/],
  [{ unchecked: ["lines"] }, /Every field is unchecked/],
  [{ unchecked: "lines" }, /\["summary"\]/],
])("refuses %j", async (rules, message) => {
  await expect(orders([[], []], rules)).rejects.toThrow(message);
});

describe("a reviewer", () => {
  const review = async (answer) =>
    JSON.parse(completeReview(await orders([[DESK, LAMP], [{ ...DESK, price: 1 }]]), answer)).lines;

  it.each([
    [{ lines: [SOFA] }, [SOFA]],
    [{ "lines[A-7].price": "350", "lines[B-2]": "absent" }, [DESK]],
    [{ "lines[A-7].price": 350, "lines[B-2]": "present" }, [DESK, LAMP]],
    [{ "lines[A-7]": false, "lines[B-2]": true, "lines[B-2].price": 9 }, [{ ...LAMP, price: 9 }]],
  ])("may answer %j", async (answer, lines) => {
    expect(await review(answer)).toEqual(lines);
  });

  it.each([
    [{ "lines[A-7].price": 350 }, /unsure of "lines\[B-2\]"/],
    [{ lines: [{ sku: "A-7", price: 1 }] }, /leaves out "lines\[0\].quantity"/],
    [{ lines: [{ ...DESK, colour: "red" }] }, /no field "lines\[0\].colour"/],
    [{ lines: [{ ...DESK, quantity: 0 }] }, /refuses "lines.0.quantity"/],
    [{ lines: DESK }, /is no list/],
  ])("may not answer %j", async (answer, message) => {
    await expect(review(answer)).rejects.toThrow(message);
  });
});

it.each([
  ["accept", undefined, []],
  ["abstain", ["lines[B-2]", "tags[bug]"], ["lines[B-2]", "tags[bug]"]],
  ["abstain", ["lines[A-7].price"], ["lines[A-7].price"]],
  ["clarify", undefined, ["lines[]", "tags[urgent]", "tags[billing]", "tags[bug]"]],
])("fakePanel reaches %s on lists, given %j", async (status, unsure, expected) => {
  const value = { lines: [DESK, LAMP], tags: ["bug"], note: "Hi" };
  const schema = Order.extend({ ...Tagged.shape, note: z.string() });
  const input = { question: "An order", unchecked: ["note"] };
  const record = await fakePanel({ status, value, unsure }).extract(schema, input);
  expect(record).toMatchObject({ status, unsure: expected, ...(status === "accept" && { value }) });
});
