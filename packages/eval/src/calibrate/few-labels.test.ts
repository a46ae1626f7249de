import { readFileSync, writeFileSync } from "node:fs";
import { createPanel } from "@credalgraph/agents";
import { aggregate } from "@credalgraph/core";
import { explain } from "@credalgraph/core/internal";
import { describe, expect, it } from "vitest";
import { jsonLines, scratch } from "../../../runs/test/scratch.ts";
import { simulatedRows } from "../../test/rows.ts";
import { erring, graded, simulate, worldOf } from "../../test/worlds.ts";
import { weightOf } from "../evaluate/spending.ts";
import { calibrate, evaluate, monitor } from "../index.ts";
import { USUAL_ROWS } from "./usual-reports.ts";

const SKILLS = { strong: 1.2, good: 0.8, fair: 0.6, useless: 0 };
const unlabelled = (rows) => rows.map(({ answer, ...row }) => row);
const traffic = unlabelled(simulatedRows(400, SKILLS));
const fresh = simulatedRows(600, SKILLS, { seed: 1 });

describe("a share to accept", () => {
  it.for([false, true])("is met on fresh rows, with no promise (cascade: %s)", async (cascade) => {
    const { profile } = await calibrate(traffic, { coverage: 0.7, cascade });
    expect(profile).toMatchObject({ certificate: null, uncalibrated: true });
    const { systems, effortWithProfile } = await evaluate(fresh, { profile });
    expect(systems[0].coverage).toBeCloseTo(0.7, 0.9);
    expect(systems[0].error).toBeLessThan(systems.find(({ kind }) => kind === "vote").error / 2);
    if (cascade) expect(effortWithProfile).not.toBeNull();
  });

  it("weighs members by their skill, also where the useless one is the surest", async () => {
    const loud = traffic.map((row) => {
      const members = row.members.map((each) =>
        each.id === "useless"
          ? { ...each, probabilities: each.probabilities.map(Math.round) }
          : each,
      );
      return { ...row, members };
    });
    const { profile } = await calibrate(loud, { coverage: 0.8 });
    const weights = ["strong", "fair", "useless"].map((id) => weightOf(profile, id));
    expect(weights).toEqual(weights.toSorted((a, b) => b - a));
    expect(weights[2]).toBeLessThan(weights[0] / 5);
  });

  it("reads no label, and so leaves every row to judge it by", async () => {
    const [seen, blind] = await Promise.all(
      [fresh, unlabelled(fresh)].map((rows) => calibrate(rows, { coverage: 0.8 })),
    );
    expect(seen.profile).toEqual(blind.profile);
    expect((await evaluate(fresh, { profile: seen.profile })).rows.scored).toBe(600);
  });

  it("gives numbers that pass for no probabilities", async () => {
    const { profile } = await calibrate(traffic, { coverage: 0.8 });
    const costs = { wrong: 5, abstain: 1 };
    const members = Object.fromEntries(Object.keys(SKILLS).map((id) => [id, () => ({ yes: 1 })]));
    expect(() => aggregate(fresh[0], { profile, costs })).toThrow(/only ranks/);
    const unheard = fresh[0].members.map(({ id }) => ({ id, status: "skipped" }));
    const silent = { ...fresh[0], members: unheard };
    expect(() => aggregate(silent, { profile, costs })).toThrow(/only ranks/);
    expect(() => createPanel({ members, profile, costs })).toThrow(/only ranks/);
    for (const row of fresh.slice(0, 30))
      expect(explain(aggregate(row, { profile }))).not.toMatch(/% likely/);
  });

  it("counts the documents that are accepted whole", async () => {
    const rows = worldOf(graded, { asRecords: true }).map(({ row }, i) => ({ ...row, id: `${i}` }));
    const { profile } = await calibrate(rows, { coverage: 0.5 });
    expect((await evaluate(rows, { profile })).statuses.accept / rows.length).toBeCloseTo(0.5, 0.8);
  });

  it("counts a text that is found unsupported as accepted", async () => {
    const rows = worldOf(graded, { asClaims: true }).map(({ row }, i) => ({ ...row, id: `${i}` }));
    const { profile } = await calibrate(rows, { coverage: 0.65 });
    const share = (await evaluate(rows, { profile })).statuses.accept / rows.length;
    expect(share).toBeCloseTo(0.65, 1);
    expect(profile.coverage).toBeCloseTo(share);
  });

  it("is refused beside an error rate", () =>
    expect(calibrate(fresh, { coverage: 0.8, maxError: 0.1 })).rejects.toThrow(
      /promises no error/,
    ));
});

describe("few labels", () => {
  it("all go to the test, and change nothing but the threshold", async () => {
    const labels = fresh.slice(0, 100);
    const flipped = labels.map((row, i) =>
      i === 0 ? { ...row, answer: row.answer === "yes" ? "no" : "yes" } : row,
    );
    const [one, other] = await Promise.all(
      [labels, flipped].map((rows) => calibrate([...rows, ...traffic], { maxError: 0.15 })),
    );
    expect(one.rows).toMatchObject({ fitted: 400, heldOut: 100, unlabelled: 0 });
    expect(one.profile.pool).toEqual(other.profile.pool);
  });

  it("leave the test as many rows as the limit needs", async () => {
    const flawless = simulatedRows(150, { a: 5, b: 5 });
    const { profile, rows } = await calibrate(flawless, { maxError: 0.02 });
    expect(rows.heldOut).toBeGreaterThanOrEqual(114);
    expect(profile.certificate.maxError).toBe(0.02);
  });

  it("repeat the same test when the run has grown, and when more are labelled", async () => {
    const labels = scratch()("labels.jsonl");
    const label = (count) =>
      writeFileSync(
        labels,
        jsonLines(fresh.slice(0, count).map(({ id, answer }) => ({ id, answer }))),
      );
    const look = (length) =>
      calibrate(unlabelled(fresh.slice(0, length)), { maxError: 0.2, labels });
    label(100);
    const first = await look(300);
    const noted = readFileSync(`${labels}.tested`, "utf8");
    label(140);
    const again = await look(600);
    expect(first.rows).toMatchObject({ fitted: 200, heldOut: 100 });
    expect([again.profile.pool, again.heldOut]).toEqual([first.profile.pool, first.heldOut]);
    expect(readFileSync(`${labels}.tested`, "utf8")).toBe(noted);
  });

  describe("under a file of labels", () => {
    const looker = (rows) => {
      const labels = scratch()("labels.jsonl");
      return (run, count = 100) => {
        const given = rows.slice(0, count).map(({ id, answer }) => ({ id, answer }));
        writeFileSync(labels, jsonLines(given));
        return calibrate(unlabelled(run), { maxError: 0.2, labels });
      };
    };
    const start = fresh.slice(0, 300);
    const renamed = (rows) => rows.map((row) => ({ ...row, id: `later ${row.id}` }));

    it.for([
      [
        "asks the same questions again",
        (rows) => rows.map((row, i) => ({ ...row, question: start[100 + i].question })),
      ],
      ["has thousands of new rows in front", () => simulatedRows(USUAL_ROWS, SKILLS, { seed: 3 })],
    ])("repeat the same test when the run %s", async ([name, more]) => {
      const look = looker(start);
      const first = await look(start);
      const added = renamed(more(simulatedRows(200, SKILLS, { seed: 2 })));
      const again = await look(
        name.includes("front") ? [...added, ...start] : [...start, ...added],
      );
      expect([again.profile.pool, again.heldOut]).toEqual([first.profile.pool, first.heldOut]);
    });

    it("refuse another try once the rows that were fitted on are gone", async () => {
      const look = looker(start);
      await look(start);
      await expect(look(start.slice(0, 200))).rejects.toThrow(/100 of the 200 unlabelled/);
    });
  });

  it.for([{}, { cascade: true }, { maxError: { yes: 0.2, no: 0.2 } }])(
    "keep the promise under %j",
    async (more) => {
      const size = { trials: 30, rows: 120, unlabelled: 80 };
      const run = (chance) =>
        simulate(worldOf(chance), { maxError: 0.2, confidence: 0.8, ...more }, size);
      const [good, bad] = [await run(graded), await run(erring(0.202))];
      expect(good.certified).toBeGreaterThan(15);
      expect(Math.max(good.broken, bad.broken)).toBeLessThan(
        30 * 0.2 + 2 * Math.sqrt(30 * 0.2 * 0.8),
      );
    },
  );
});

describe.for([
  ["intervals", (p) => ({ lower: p.map((x) => 0.9 * x), upper: p.map((x) => 0.9 * x + 0.1) })],
  ["possibility", (p) => ({ possibility: p.map((x) => x / Math.max(...p)) })],
])("the method %s", ([method, restate]) => {
  const stated = (seed) =>
    simulatedRows(600, { a: 1, b: 1 }, { seed }).map((row) => ({
      ...row,
      members: row.members.map(({ probabilities, ...rest }) => ({
        ...rest,
        ...restate(probabilities),
      })),
    }));

  it("is certified by a threshold alone, for that method only", async () => {
    const { profile } = await calibrate(stated(0), { maxError: 0.05 });
    const [gate] = (await evaluate(stated(1), { profile })).systems;
    expect(gate.coverage).toBeGreaterThan(0.4);
    expect(gate.error).toBeLessThan(0.05);
    expect(() => aggregate(simulatedRows(1, { a: 1, b: 1 })[0], { profile })).toThrow(method);
    const members = { a: () => ({}), b: () => ({}) };
    expect(() => createPanel({ members, profile })).toThrow(method);
    expect(createPanel({ members, profile, method }).settings.gate).toEqual(profile.gate);
  });

  it("takes no row of another run for its own, though the ids are the same", async () => {
    const bare = (seed) => stated(seed).map(({ question, ...row }) => row);
    const { profile } = await calibrate(bare(0), { maxError: 0.05 });
    expect((await evaluate(bare(0), { profile })).rows.certified).toBeGreaterThan(400);
    expect((await evaluate(bare(1), { profile })).rows.certified).toBe(0);
  });

  it("is watched for a shift, with no label", async () => {
    const { profile } = await calibrate(stated(0), { maxError: 0.05 });
    const stuck = stated(1).map((row) => ({
      ...row,
      members: row.members.with(0, { ...row.members[0], ...restate([0.6, 0.4]) }),
    }));
    const alarmsOn = async (rows) => (await monitor(unlabelled(rows), { profile })).alarms;
    expect(await alarmsOn(stated(1))).toEqual([]);
    expect(await alarmsOn(stuck)).not.toEqual([]);
  });

  it("has no members to weigh", () =>
    expect(calibrate(stated(0), { maxError: 0.05, cascade: true })).rejects.toThrow(
      /only a threshold/,
    ));
});
