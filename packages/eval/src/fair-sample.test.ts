import { createPanel } from "@credalgraph/agents";
import { seededRandom } from "@credalgraph/core/helpers";
import { replayPoll } from "@credalgraph/core/internal";
import { readRun, recorder } from "@credalgraph/runs";
import { expect, it, vi } from "vitest";
import { cascadeOptions } from "../../agents/test/cascade.ts";
import { scratch } from "../../runs/test/scratch.ts";
import { priced } from "../test/priced.ts";
import { simulatedRows } from "../test/rows.ts";
import { calibrate } from "./calibrate/calibrate.ts";
import { rowsToLabel } from "./calibrate/to-label.ts";

const rows = simulatedRows(200, { a: 1.5, b: 1, contrary: -1 });
const stated = () => ({ yes: 1, no: 0 });
const whole = createPanel({ members: { a: stated, b: stated, contrary: stated } }).settings;
const time = "2026-01-01T00:00:00.000Z";

/** Every fourth row is audited. The others have `kept` members, all of whom reported. */
function traffic(settings, kept = 3) {
  return rows.map((row, i) => {
    const [audit, count] = i % 4 === 3 ? [true, 3] : [false, kept];
    const panel = { ...whole, ...settings, members: whole.members.slice(0, count) };
    return { ...row, members: row.members.slice(0, count), panel, time, audit };
  });
}

function toLabel(run) {
  async function* unlabelled() {
    for (const { answer, ...row } of run) yield row;
  }
  return rowsToLabel(unlabelled, ({ id }) => id);
}

it.each([
  ["a cascade", traffic({ profile: { cascade: {} } }), 50],
  ["a panel that stops early", traffic({ earlyStop: true }), 50],
  ["a profile that dropped a member", traffic({ profile: {} }, 2), 50],
  ["a log that does not say how it asked", traffic({}).map(({ panel, ...row }) => row), 50],
  ["a profile that asks everyone", traffic({ profile: {} }), 200],
  ["a whole panel", traffic({}), 200],
])("calibrates on, and offers to label, a random sample of %s", async (_, run, usable) => {
  const { rows: used, warnings } = await calibrate(run);
  expect(used.fitted).toBe(usable);
  const said = /^Only audited rows can calibrate, and the run has 50. Left out: 150 rows/;
  expect(warnings).toEqual(usable === 50 ? [expect.stringMatching(said)] : []);
  const offered = run.filter(({ audit }) => audit || usable === 200).map(({ id }) => id);
  expect((await toLabel(run)).unlabelled.sort()).toEqual(offered.sort());
});

it("certifies again from a live cascade's recording, for the same members", async () => {
  vi.spyOn(Math, "random").mockImplementation(seededRandom("audits"));
  const file = scratch();
  const onVerdict = recorder(file("live.jsonl"), { audit: 0.5 });
  const panel = createPanel({ ...cascadeOptions(), onVerdict });
  for (let id = 0; id < 150; id++) {
    await panel.invoke({ question: `${id % 2 ? "hard" : "easy"} ${id}` }, { metadata: { id } });
  }
  await onVerdict.flush();
  const { unlabelled: ids } = await rowsToLabel(
    () => readRun(file("live.jsonl")),
    ({ id }) => id,
  );
  expect(ids.length).toBeLessThan(100);
  const labels = file("labels.csv", `id,answer\n${ids.map((id) => `${id},yes\n`).join("")}`);
  const { profile, warnings } = await calibrate(readRun(file("live.jsonl")), {
    maxError: 0.3,
    labels,
  });
  expect(warnings[0]).toContain(`Only audited rows can calibrate, and the run has ${ids.length}.`);
  const next = createPanel({ ...cascadeOptions(), profile });
  expect((await next.invoke({ question: "easy" })).certificate).toMatchObject({ maxError: 0.3 });
});

it("asks for an audit, and uses it once it is turned on in the same file", async () => {
  const audited = traffic({ earlyStop: true });
  const before = audited.map(({ audit, ...row }) => row);
  await expect(calibrate(before)).rejects.toThrow(/None of the run's 200 rows was audited/);
  expect(await toLabel(before)).toMatchObject({
    unlabelled: { length: 200 },
    warnings: [expect.stringContaining("but not calibrate")],
  });
  const both = [...before.slice(0, 100), ...audited.slice(100)];
  expect((await calibrate(both)).rows.fitted).toBe(25);
});

it("says so when only the wrong rows are labelled", async () => {
  const run = traffic({ earlyStop: true }).map((row) =>
    row.audit ? { ...row, answer: undefined } : row,
  );
  await expect(calibrate(run)).rejects.toThrow(/Only audited rows.* None of those is labelled/);
});

it("remembers the model that served each member most, and warns of a mix", async () => {
  const served = rows.map((row, i) => ({
    ...row,
    members: row.members.map((report) => ({
      ...report,
      servedModel: `${report.id}-${report.id === "b" && i > 100 ? 2 : 1}`,
    })),
  }));
  const { profile, warnings } = await calibrate(served, { maxError: 0.2 });
  expect(profile.servedModels).toEqual({ a: ["a-1"], b: ["b-1"] });
  expect(warnings).toEqual([expect.stringContaining('"b" was served by "b-1" and "b-2"')]);
  expect((await calibrate(rows)).profile).not.toHaveProperty("servedModels");
});

it.for([{}, { cascade: true }, { reference: "a" }])(
  "shows no certificate under a model that only a mix with a better one would pass: %j",
  async (options) => {
    const servedBy = (servedModel, skill, length, seed) =>
      simulatedRows(length, { a: 2, b: skill }, { seed }).map((row) => ({
        ...row,
        members: [
          { ...row.members[0], usage: { calls: 1, cost: 1 } },
          { ...row.members[1], usage: { calls: 1, cost: 0.01 }, servedModel },
        ],
      }));
    const run = [...servedBy("good", 4, 900, 1), ...servedBy("bad", -4, 40, 2)];
    const { profile } = await calibrate(run, { maxError: 0.1, ...options });
    const isAccepted = (row) => replayPoll(row, { profile }).status === "accept";
    expect(servedBy("good", 4, 50, 3).some(isAccepted)).toBe(true);
    expect(servedBy("bad", -4, 50, 4).some(isAccepted)).toBe(false);
  },
);

const withModel = (row, servedModel) => ({
  ...row,
  members: row.members.map((report) => (report.id === "b" ? { ...report, servedModel } : report)),
});

// Otherwise a cascade's early answers would outweigh its late ones, and groups would seem shorter.
it.for([{}, { cascade: true }, { reference: "b" }, { groupBy: "group" }])(
  "certifies as if the rows and groups that another model had a part in were absent: %j",
  async (options) => {
    const isOther = (i) => i % 30 === 0;
    const run = priced(simulatedRows(900, { a: 1.5, b: 1.5 }), { a: 0.01, b: 1 }).map((row, i) => ({
      ...withModel(row, isOther(i) ? "other" : "usual"),
      ...(options.groupBy && { group: `${Math.floor(i / 3)}` }),
    }));
    const usual = run.filter((_, i) => !isOther(options.groupBy ? i - (i % 3) : i));
    const { profile } = await calibrate(run, { maxError: 0.1, ...options });
    expect(profile.servedModels).toEqual({ b: ["usual"] });
    const { profile: expected } = await calibrate(usual, { maxError: 0.1, ...options });
    // The usual reports are counted by row, whatever became of its group.
    expect(profile).toEqual({
      ...expected,
      ...(options.groupBy && { usualReports: expect.anything() }),
    });
  },
);

it("refuses groups within which the model often changes, since the rest are the short ones", async () => {
  const run = rows.map((row, i) => ({ ...withModel(row, i % 7 ? "x" : "y"), group: `${i >> 2}` }));
  await expect(calibrate(run, { maxError: 0.2 })).rejects.toThrow(/changed within 29 groups/);
});

it("warns of a mix that remains: within each report, or with nothing to certify", async () => {
  const within = rows.map((row) => ({
    ...row,
    members: row.members.with(1, { ...row.members[1], servedModels: ["x", "y"] }),
  }));
  const between = rows.map((row, i) => withModel(row, i % 3 ? "x" : "y"));
  for (const found of [await calibrate(within, { maxError: 0.2 }), await calibrate(between)]) {
    expect(found.profile.servedModels).toEqual({ b: ["x", "y"] });
    expect(found.warnings).toEqual([expect.stringContaining("holds only for that mix")]);
  }
});

it("gives the usual model no credit for the rows that a better one served", async () => {
  const servedBy = (servedModel, skill, length, seed) =>
    simulatedRows(length, { a: skill }, { seed }).map((row) => ({
      ...row,
      members: [{ ...row.members[0], servedModel }],
    }));
  const run = [...servedBy("weak", 0.1, 500, 1), ...servedBy("strong", 5, 400, 2)];
  expect((await calibrate(run, { maxError: 0.1 })).profile).toBeNull();
});
