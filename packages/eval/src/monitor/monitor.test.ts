import { aggregate, type Profile } from "@credalgraph/core";
import { seededRandom } from "@credalgraph/core/helpers";
import type { RunRow } from "@credalgraph/runs";
import { describe, expect, test } from "vitest";
import { profileIdOf } from "../../../core/src/profile/certificate.ts";
import { simulatedRows, yesRow } from "../../test/rows.ts";
import { calibrate, evaluate, monitor } from "../index.ts";

const SKILLS = { ada: 1.5, bo: 1.5, cy: 1.5 };

/** It accepts whatever `ada` is sure of. */
const PLAIN: Profile = {
  version: 1,
  members: ["ada"],
  fingerprint: null,
  pool: { floor: 0.001, refits: [{ weights: [1] }] },
  gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0, caution: 1 },
  certificate: { maxError: 0.1, confidence: 0.9 },
};

/** Accepted answers of "yes", each wrong with the chance that `rateAt` gives for its place. */
function erring(length: number, rateAt: (place: number) => number, seed = 0, fields = {}) {
  const random = seededRandom(seed);
  return Array.from({ length }, (_, i) =>
    yesRow(i + 1, { ada: 0.9 }, { answer: random() < rateAt(i) ? "no" : "yes", ...fields }),
  );
}

const unlabelled = (rows: RunRow[]) =>
  rows.map(({ answer, ...row }, i) => ({ ...row, id: String(i + 1) }));

/** The rows with each member's chance of "yes" changed, or with null failed. */
const restated = (
  rows: RunRow[],
  change: (chance: number, id: string, i: number) => number | null,
) =>
  rows.map(({ members, ...row }, i) => {
    const chances = members.map((each) => [each.id, change(each.probabilities[0], each.id, i)]);
    return { ...row, members: yesRow(0, Object.fromEntries(chances)).members };
  });

const seeds = (length: number) => Array.from({ length }, (_, seed) => seed);

describe("the alarm on the error", () => {
  test("rarely rings at exactly the promised rate", async () => {
    let rang = 0;
    for (const seed of seeds(30)) {
      const { alarm } = await monitor(
        erring(1000, () => 0.1, seed),
        { profile: PLAIN },
      );
      rang += Number(alarm !== null);
    }
    expect(rang).toBeLessThanOrEqual(3);
  });

  test("rings soon after a good spell, at the same row however much of the run is read", async () => {
    const delays = [];
    for (const seed of seeds(21)) {
      const rows = erring(2000, (i) => (i < 1000 ? 0.08 : 0.2), seed);
      const { alarm } = await monitor(rows, { profile: PLAIN });
      expect(alarm).toMatchObject({ kind: "error", maxError: 0.1, accepted: Number(alarm!.id) });
      delays.push(Number(alarm!.id) - 1000);
      if (seed > 0) continue;
      const upTo = async (end: number) =>
        (await monitor(rows.slice(0, end), { profile: PLAIN })).alarm;
      expect(await upTo(Number(alarm!.id))).toEqual(alarm);
      expect(await upTo(Number(alarm!.id) - 1)).toBeNull();
    }
    expect(delays.sort((a, b) => a - b)[10]).toBeLessThanOrEqual(200);
  });

  test("counts only audited rows, where the run has an audit", async () => {
    const complaints = erring(50, () => 1, 0, { audit: false });
    const audited = erring(50, () => 0, 0, { audit: true });
    const found = await monitor([...complaints, ...audited, ...erring(50, () => 1)], {
      profile: PLAIN,
    });
    expect(found).toMatchObject({ alarm: null, checked: { accepted: 50, wrong: 0 } });
    expect(found.warnings.join()).toContain("100 labels on rows that were not drawn");
  });

  test("holds each answer to its own limit", async () => {
    const certificate = { maxError: 0.3, confidence: 0.9, byAnswer: { no: 0.3, yes: 0.02 } };
    const rows = erring(600, () => 0.15);
    const { alarm } = await monitor(rows, { profile: { ...PLAIN, certificate } });
    expect(alarm).toMatchObject({ kind: "error", answer: "yes", maxError: 0.02 });
    const lenient = { ...certificate, byAnswer: { no: 0.02 }, otherAnswers: 0.3 };
    const under = async (run: RunRow[]) =>
      (await monitor(run, { profile: { ...PLAIN, certificate: lenient } })).alarm;
    expect(await under(rows)).toBeNull();
    expect(await under(erring(200, () => 0.7))).toMatchObject({ maxError: 0.3 });
  });

  test("takes an answer within the tolerance as right", async () => {
    const certificate = { ...PLAIN.certificate!, tolerance: 1 };
    const profile: Profile = { ...PLAIN, version: 2, tolerance: 1, certificate };
    const members = [{ id: "ada", status: "ok" as const, probabilities: [0.9, 0.05, 0.05] }];
    const rated = (answer: string) =>
      seeds(30).map((id) => ({ id: `${id}`, candidates: ["1", "2", "3"], members, answer }));
    expect((await monitor(rated("2"), { profile })).alarm).toBeNull();
    expect((await monitor(rated("3"), { profile })).alarm!.message).toContain("by more than 1");
  });

  test("goes by agreement under a reference, and only where the cascade did not choose to ask", async () => {
    const profile: Profile = {
      ...PLAIN,
      version: 2,
      members: ["ada", "big"],
      gate: { ...PLAIN.gate, minLower: 0 },
      cascade: {
        stages: [{ members: ["ada"], reach: 1 }],
        reference: { member: "big", reach: 0.2, minLower: 0.8 },
      },
      certificate: { ...PLAIN.certificate!, reference: "big" },
    };
    const run = (big: number, fields: object) =>
      monitor(
        seeds(40).map((id) => yesRow(id, { ada: 0.9, big }, fields)),
        { profile },
      );
    expect((await run(0.9, { answer: "no" })).alarm).toBeNull();
    const { alarm } = await run(0.1, { answer: undefined, audit: true });
    expect(alarm!.message).toContain('differed from "big"');
    const unaudited = await run(0.9, { panel: { profile, gate: profile.gate } });
    expect(unaudited.checked.accepted).toBe(0);
    expect(unaudited.warnings.join()).toContain("Record with an `audit` share");
  });
});

describe("the alarm on a shift", () => {
  const fitted = async (rows: RunRow[], options = {}) => (await calibrate(rows, options)).profile!;
  const stream = (length: number, skills = {}, seed = 1) =>
    unlabelled(simulatedRows(length, { ...SKILLS, ...skills }, { seed }));

  test.for([
    ["stated probabilities", (chance) => chance],
    ["one-hot votes", (chance) => Math.round(chance)],
    ["ties", (chance) => Math.round(2 * chance) / 2],
  ] as [string, (chance: number) => number][])(
    "does not take a tiny sample of %s for the truth",
    async ([, state]) => {
      let rang = 0;
      for (const seed of seeds(8)) {
        const rows = restated(simulatedRows(830, SKILLS, { seed }), state);
        const profile = await fitted(rows.slice(0, 30));
        rang += Number((await monitor(rows.slice(30), { profile })).alarm !== null);
      }
      expect(rang).toBeLessThanOrEqual(1);
    },
  );

  test("names the member, from the first row or after a good spell", async () => {
    const profile = await fitted(simulatedRows(500, SKILLS));
    for (const spell of [0, 1500]) {
      const rows = unlabelled([...stream(spell), ...stream(300, { bo: 0.7 }, 2)]);
      const { alarm } = await monitor(rows, { profile });
      expect(alarm).toMatchObject({ kind: "shift", member: "bo" });
      expect(Number(alarm!.id)).toBeGreaterThan(spell);
    }
  });

  test("finds a member whose plain votes have come to differ from the others'", async () => {
    const profile = await fitted(restated(simulatedRows(500, SKILLS), Math.round));
    const { alarm } = await monitor(restated(stream(300, { cy: 0.3 }), Math.round), { profile });
    expect(alarm).toMatchObject({ kind: "shift", member: "cy", feature: "agreement" });
  });

  test("compares a run with its own past, under a profile that has no usual reports", async () => {
    const { usualReports, ...profile } = await fitted(simulatedRows(500, SKILLS));
    const rows = unlabelled([...stream(500), ...stream(300, { bo: 0.7 }, 2)]);
    const { alarm, warnings } = await monitor(rows, { profile });
    expect(alarm).toMatchObject({ kind: "shift", member: "bo" });
    expect(warnings.join()).toContain("Calibrate again to see one that was there from the start");
  });

  test("ignores an outage, and the order of the candidates", async () => {
    const profile = await fitted(simulatedRows(500, SKILLS, { lean: 1 }));
    const rows = unlabelled(simulatedRows(1000, SKILLS, { seed: 1, lean: 1 }));
    const outage = restated(rows, (chance, id, i) => (id === "ada" && i > 300 ? null : chance));
    const reversed = restated(rows, (chance) => 1 - chance).map((row) => {
      return { ...row, candidates: ["no", "yes"] };
    });
    expect((await monitor(outage, { profile })).alarm).toBeNull();
    expect((await monitor(reversed, { profile })).alarm).toBeNull();
  });

  test("compares a cascade's later members only on the hard questions that they see", async () => {
    const profile = await fitted(simulatedRows(1500, SKILLS), { maxError: 0.02, cascade: true });
    const [later] = profile.cascade!.stages[1]!.members;
    const live = (rows: RunRow[]) =>
      rows.map((row) => {
        const { stage } = aggregate(row, { profile }).cascade!;
        const asked = profile.cascade!.stages.slice(0, stage).flatMap(({ members }) => members);
        const members = row.members.map((each) =>
          asked.includes(each.id) ? each : { id: each.id, status: "skipped" as const },
        );
        return { ...row, members };
      });
    const healthy = live(stream(2000));
    expect(
      healthy.filter((row) => row.members.some((each) => each.status === "skipped")).length,
    ).toBeGreaterThan(500);
    expect((await monitor(healthy, { profile })).alarm).toBeNull();
    const outage = restated(stream(1000), (chance, id) => (id === later ? null : chance));
    expect((await monitor(outage, { profile })).alarm).toBeNull();
    const { alarm } = await monitor(live(stream(1000, { [later!]: 3 })), { profile });
    expect(alarm).toMatchObject({ kind: "shift", member: later });
  });

  test("does not take a log of only accepted answers for one", async () => {
    const profile = await fitted(simulatedRows(1000, { ada: 0.7, bo: 0.7, cy: 0.7 }), {
      maxError: 0.05,
    });
    const rows = stream(1500, { ada: 0.7, bo: 0.7, cy: 0.7 });
    const accepted = rows.filter((row) => aggregate(row, { profile }).status === "accept");
    expect(accepted.length).toBeLessThan(1200);
    expect((await monitor(accepted, { profile })).alarm).toBeNull();
  });

  test("leaves out rows on which an early stop chose whom to hear", async () => {
    const profile = await fitted(simulatedRows(500, SKILLS));
    const rows = stream(300, { bo: 0 }).map((row) => ({ ...row, panel: { earlyStop: true } }));
    const { alarm, warnings } = await monitor(rows as RunRow[], { profile });
    expect(alarm).toBeNull();
    expect(warnings.join()).toContain("300 rows on which an early stop");
  });
});

test("a changed model rings at once, and the other alarms go on", async () => {
  const profile = { ...PLAIN, servedModels: { ada: ["m-1"] } };
  const rows = erring(60, (i) => Number(i >= 5), 0, { time: "2030-01-01T00:00:00Z" });
  for (const [i, row] of rows.entries()) row.members[0]!.servedModel = i < 5 ? "m-1" : "m-2";
  let read = 0;
  function* counting() {
    while (read < rows.length) yield rows[read++]!;
  }
  const rangAt = [];
  const { alarm, alarms } = await monitor(counting(), {
    profile,
    onAlarm: () => rangAt.push(read),
  });
  expect(alarm).toMatchObject({
    kind: "model",
    id: "6",
    member: "ada",
    served: "m-2",
    time: rows[0]!.time,
  });
  expect(alarms.map(({ kind }) => kind)).toEqual(["model", "error"]);
  expect(rangAt).toEqual(alarms.map(({ id }) => Number(id)));
});

test("bad options and damaged usual reports are refused by name", async () => {
  await expect(monitor([], PLAIN as never)).rejects.toThrow("as in { profile }");
  await expect(monitor([], { profile: PLAIN, gate: {} } as never)).rejects.toThrow('"gate"');
  for (const usualReports of [{}, [null], [{ counts: { 1: -1 } }], [{ counts: { x: 1 } }]]) {
    const profile = { ...PLAIN, usualReports } as Profile;
    await expect(monitor([], { profile })).rejects.toThrow("usualReports");
  }
});

test("the usual reports count unlabelled rows too, and are no part of a profile's id", async () => {
  const rows = [
    ...simulatedRows(50, SKILLS),
    ...unlabelled(simulatedRows(70, SKILLS, { seed: 1 })),
  ];
  const profile = (await calibrate(rows)).profile!;
  const { usualReports, ...bare } = profile;
  const counts = usualReports!
    .filter(({ member, feature }) => member === "ada" && feature === "confidence")
    .flatMap((each) => Object.values(each.counts));
  expect(counts.reduce((a, b) => a + b)).toBe(120);
  expect(profileIdOf(bare)).toBe(profileIdOf(profile));
});

test("eval says that a run contradicts the promise only beyond chance", async () => {
  const said = async (wrong: number, gate = {}) => {
    const rows = erring(100, (i) => Number(i < wrong));
    const { warnings } = await evaluate(rows, { profile: PLAIN, gate });
    return warnings.find((warning) => warning.includes("contradicts"));
  };
  // Of 100 answers at 10%, 15 or more are wrong with a chance of 0.073, and 16 or more of 0.040.
  expect(await said(15)).toBeUndefined();
  expect(await said(16)).toContain("16 of 100 accepted answers were wrong, where at most 10%");
  expect(await said(50, { minLower: 0.5 })).toBeUndefined();
});
