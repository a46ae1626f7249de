import { createPanel } from "@credalgraph/agents";
import { seededRandom } from "@credalgraph/core/helpers";
import { replayPoll } from "@credalgraph/core/internal";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { calibrate, evaluate, monitor } from "../index.ts";

const Order = z.object({ lines: z.array(z.object({ sku: z.string(), price: z.number() })) });
const [DESK, LAMP, SOFA] = ["desk", "lamp", "sofa"].map((sku, price) => ({ sku, price }));

/** A document whose lines are `right`, in which each member lists these. */
async function rowOf(right, lists, schema = Order, rules = {}) {
  const returning = (lines) => () => (schema === Order ? { lines } : lines);
  const members = Object.fromEntries(
    Object.entries(lists).map(([id, lines]) => [id, returning(lines)]),
  );
  const verdict = await createPanel({ members }).extract(schema, { question: "x", ...rules });
  const answer = JSON.stringify(returning(right)());
  return {
    id: "1",
    candidates: [],
    members: verdict.members,
    merged: verdict.merged,
    schema: verdict.schema,
    answer,
  };
}

const share = (kinds) => kinds.reduce((total, [, chance]) => total + chance, 0);

/** `world` holds each kind of document with its chance. */
function draw(world, count, seed) {
  const random = seededRandom(String(seed));
  return Array.from({ length: count }, (_, i) => {
    const drawn = random();
    const [row] = world.findLast((_, k) => share(world.slice(0, k)) <= drawn);
    return { ...row, id: `${seed}-${i}`, question: `Order ${seed}-${i}` };
  });
}

it("sets a cascade's coverage on lists without reading a label", async () => {
  const world = [
    [await rowOf([DESK], { a: [DESK], b: [DESK] }), 0.7],
    [await rowOf([LAMP], { a: [LAMP, SOFA], b: [LAMP] }), 0.3],
  ];
  const labelled = draw(world, 100, 0);
  const options = { coverage: 0.7, cascade: true };
  const { profile } = await calibrate(
    labelled.map(({ answer, ...row }) => row),
    options,
  );
  expect(profile.coverage).toBeCloseTo(0.7, 0.5);
  expect(profile).toEqual((await calibrate(labelled, options)).profile);
});

describe("eval", () => {
  it("gives a baseline's precision and recall, with the items that it alone lists", async () => {
    const row = await rowOf([DESK, LAMP], { a: [DESK], b: [DESK] });
    const baseline = JSON.stringify({ lines: [SOFA, LAMP, SOFA, DESK] });
    const { documents } = await evaluate([{ ...row, baseline }]);
    const score = documents.lists[0].systems.find(({ kind }) => kind === "baseline");
    expect(score).toMatchObject({ precision: 0.5, recall: 1 });
  });

  it("gives precision and recall, and counts an item that nobody listed", async () => {
    const rows = [
      await rowOf([DESK, LAMP], { a: [LAMP, DESK], b: [DESK, LAMP] }),
      await rowOf([{ ...DESK, sku: "Desk" }, LAMP], { a: [DESK], b: [DESK] }),
      await rowOf([DESK], { a: [DESK, SOFA], b: [DESK] }),
      await rowOf([], { a: [SOFA], b: [SOFA] }),
    ].map((row, i) => ({ ...row, id: String(i) }));
    const { documents } = await evaluate(rows);
    expect(documents.whole).toEqual({ accepted: 3, errors: 2 });
    const [{ items, systems }] = documents.lists;
    expect(items).toBe(5);
    expect(systems[0]).toMatchObject({ kind: "gate", precision: 4 / 5, recall: 4 / 5 });
    expect(systems.at(-2)).toMatchObject({ name: "a", precision: 4 / 6, recall: 4 / 5 });
    expect(documents.fields.map(({ name }) => name)).toEqual([
      "lines[]",
      "lines[].sku",
      "lines[].price",
      "lines is complete",
    ]);
  });

  it("counts repeats, labels and nested lists, and ignores prose", async () => {
    const schema = z.object({
      note: z.string(),
      tags: z.array(z.enum(["x", "y"])),
      jobs: z.array(z.object({ at: z.string(), skills: z.array(z.string()) })),
    });
    const said = { note: "Yes", tags: ["x"], jobs: [{ at: "Acme", skills: ["Go"] }] };
    const right = {
      note: "No",
      tags: ["x", "y"],
      jobs: [
        { at: "Acme", skills: ["Go", "Go"] },
        { at: "Bolt", skills: ["C"] },
      ],
    };
    const judged = async (label) =>
      (await evaluate([await rowOf(label, { a: said, b: said }, schema, { unchecked: ["note"] })]))
        .documents;
    expect((await judged(right)).lists.map(({ systems }) => systems[0].recall)).toEqual([
      1 / 2,
      1 / 2,
      1 / 3,
    ]);
    expect((await judged({ ...said, note: "No" })).whole).toEqual({ accepted: 1, errors: 0 });
  });
});

describe("a certificate", async () => {
  const both = [DESK, LAMP];
  const easy = await rowOf(both, { a: both, b: both });
  const missedByAll = await rowOf(both, { a: [DESK], b: [DESK] });
  const missedByOne = await rowOf(both, { a: [DESK], b: both });
  const doubted = await rowOf(both, { a: { items: [DESK], complete: 0.6 }, b: both });
  const priced = (rows) =>
    rows.map((row) => ({
      ...row,
      members: row.members.map((report) => ({
        ...report,
        usage: { ...report.usage, cost: report.id === "a" ? 0.01 : 1 },
      })),
    }));

  it("counts an item that no member listed, and so does the alarm", async () => {
    const missing = draw(
      [
        [easy, 0.7],
        [missedByAll, 0.3],
      ],
      200,
      1,
    );
    expect((await calibrate(missing, { maxError: 0.1 })).profile?.certificate ?? null).toBeNull();
    const { profile } = await calibrate(draw([[easy, 1]], 200, 2), { maxError: 0.1 });
    expect((await monitor(draw([[easy, 1]], 200, 3), { profile })).alarm).toBeFalsy();
    expect((await monitor(missing, { profile })).alarm).toMatchObject({ kind: "error" });
  });

  it("covers only the matchBy and unchecked that it was made with", async () => {
    const { profile } = await calibrate(draw([[easy, 1]], 200, 2), { maxError: 0.1 });
    expect(replayPoll(easy, { profile }).certificate).toBeTruthy();
    for (const rules of [{ matchBy: { lines: "sku" } }, { unchecked: ["lines.price"] }]) {
      const other = await rowOf(both, { a: both, b: both }, Order, rules);
      expect(replayPoll(other, { profile }).certificate).toBeNull();
    }
  });

  // The cheap member is as sure when it misses an item as when it does not, at just over the limit.
  it("holds for a cascade that stops before an item is listed, by simulation", async () => {
    const world = [
      [easy, 0.72],
      [missedByOne, 0.13],
      [doubted, 0.15],
    ];
    let broken = 0;
    for (let seed = 0; seed < 10; seed++) {
      const { profile } = await calibrate(priced(draw(world, 150, seed)), {
        maxError: 0.1,
        reference: "b",
      });
      if (!profile?.certificate) continue;
      const accepted = world
        .map(([row, chance]) => [replayPoll(row, { profile }).value, chance])
        .filter(([value]) => value);
      broken += Number(
        share(accepted.filter(([{ lines }]) => lines.length < 2)) > 0.1 * share(accepted),
      );
    }
    expect(broken).toBeLessThanOrEqual(1);
  });

  it("from labels keeps a member that misses items from answering alone", async () => {
    const rows = priced(
      draw(
        [
          [easy, 0.7],
          [missedByOne, 0.3],
        ],
        150,
        4,
      ),
    );
    const { profile } = await calibrate(rows, { maxError: 0.1, cascade: true });
    expect(replayPoll(missedByOne, { profile }).value).toEqual({ lines: both });
  });

  it("from labels is certified where each member misses items without knowing", async () => {
    const lists = { a: both, b: both, c: both };
    const world = [[await rowOf(both, lists), 0.52]];
    for (const id of Object.keys(lists))
      world.push([await rowOf(both, { ...lists, [id]: [DESK] }), 0.16]);
    const { profile } = await calibrate(draw(world, 240, 6), { maxError: 0.08, cascade: true });
    expect(profile?.certificate).toBeTruthy();
    for (const [row] of world) expect(replayPoll(row, { profile }).value).toEqual({ lines: both });
  });

  it("lets a cheap member answer where it knows its list is complete", async () => {
    const rows = priced(
      draw(
        [
          [easy, 0.7],
          [doubted, 0.3],
        ],
        300,
        5,
      ),
    );
    const { profile } = await calibrate(rows, { maxError: 0.1, reference: "b" });
    expect(replayPoll(easy, { profile })).toMatchObject({
      value: { lines: both },
      cascade: { stage: 1 },
    });
    expect(replayPoll(doubted, { profile })).toMatchObject({
      value: { lines: both },
      cascade: { stage: 2 },
    });
    // The member that the cascade did not hear still gets credit for all that it listed.
    const { documents, systems } = await evaluate([missedByOne], { profile });
    expect(documents.whole).toEqual({ accepted: 1, errors: 1 });
    expect(systems.slice(-2).map(({ accuracy }) => accuracy)).toEqual([0, 1]);
    expect(documents.lists[0].systems.map(({ recall }) => recall).slice(-2)).toEqual([0.5, 1]);
  });
});

it("a cascade's replay refuses what the schema would refuse at its first stage", async () => {
  const schema = z
    .object({ low: z.number(), high: z.number() })
    .refine(({ low, high }) => low < high);
  const members = { a: () => ({ low: 3, high: 2 }), b: () => ({ low: 1, high: 2 }) };
  const pool = (...weights) => ({ floor: 0.01, refits: [{ weights }] });
  const first = { members: ["a"], reach: 1, pool: { ...pool(1), margins: { down: 0.25, up: 3 } } };
  const profile = {
    ...{
      version: 2,
      members: ["a", "b"],
      fingerprint: null,
      certificate: null,
      pool: pool(0.5, 0.5),
    },
    gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0.6, caution: 1 },
    cascade: { stages: [first, { members: ["b"], reach: 0.5 }] },
  };
  const ask = (options) => createPanel({ members, ...options }).extract(schema, { question: "x" });
  for (const verdict of [await ask({ profile }), replayPoll(await ask({}), { profile })]) {
    expect(verdict).toMatchObject({
      status: "abstain",
      unsure: ["low", "high"],
      cascade: { stage: 1 },
    });
  }
});
