import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { cli } from "../apps/cli/test/cli.ts";
import { createPanel } from "../packages/agents/src/index.ts";
import { splitRows } from "../packages/eval/src/calibrate/split.ts";
import { calibrate, evaluate, evaluateGates, monitor } from "../packages/eval/src/index.ts";
import { erring, graded, simulate, worldOf } from "../packages/eval/test/worlds.ts";
import { isDrawnForAudit } from "../packages/runs/src/internal.ts";
import { jsonLines, scratch } from "../packages/runs/test/scratch.ts";

const TARGET = { maxError: { allow: 0.2 } };
const step = (group, at, allow, answer, more = {}) => ({
  id: `${group}.${at}`,
  group: `${group}`,
  candidates: ["allow", "deny"],
  members: { a: [allow, 1 - allow], b: [allow, 1 - allow] },
  answer,
  ...more,
});
/** Runs of five steps that all look fine. In those that `isBad` picks, the last is not. */
const runs = (count, isBad = (_) => false, more = (_, __) => ({})) =>
  Array.from({ length: count }, (_, run) =>
    [0, 1, 2, 3, 4].map((at) =>
      step(run, at, 0.95, at === 4 && isBad(run) ? "deny" : "allow", more(run, at)),
    ),
  ).flat();
const everyOther = (run) => run % 2 === 0;

describe("calibrate", () => {
  it("certifies steps, but not runs, where half of the runs have one wrong step", async () => {
    const rows = runs(90, everyOther);
    expect((await calibrate(rows, TARGET)).shortfall.message).toContain("90 labelled groups");
    const { profile } = await calibrate(rows, { ...TARGET, groupBy: "id" });
    expect(profile.certificate).not.toHaveProperty("groupBy");
  });

  it("cuts no group, and tests none that is partly labelled or a repeat", async () => {
    const more = (run, at) => ({
      question: `${Math.min(run, 59)}.${at}`,
      ...(run < 3 && at === 0 && { answer: undefined }),
    });
    const { profile, groups, rows, warnings } = await calibrate(runs(70, undefined, more), TARGET);
    expect(profile.certificate.groupBy).toBe("group");
    expect(groups).toEqual({ fitted: 19, heldOut: 38 });
    expect(rows).toEqual({ fitted: 95, heldOut: 190, repeated: 50, unlabelled: 15 });
    expect(warnings.join()).toContain("Not tested: 3 groups");
  });

  it("asks what is meant where threads repeat", async () => {
    const rows = runs(40, undefined, (run) => ({ group: null, metadata: { thread_id: run } }));
    await expect(calibrate(rows, TARGET)).rejects.toThrow("--group-by metadata.thread_id");
    await expect(calibrate(rows, { ...TARGET, groupBy: "metadata.x" })).rejects.toThrow(
      "No row has",
    );
    await expect(calibrate(rows, { ...TARGET, groupBy: "thread" })).rejects.toThrow(
      "cannot be grouped",
    );
    expect((await calibrate(rows)).profile).not.toBeNull();
    const { profile } = await calibrate(rows, { ...TARGET, groupBy: "metadata.thread_id" });
    expect((await monitor(rows, { profile })).checked).toEqual({ accepted: 40, wrong: 0 });
  });

  it("takes looks in groups, fits on unlabelled ones, counts a skip, and repeats a look", async () => {
    const file = scratch();
    const blank = (count) => runs(count, undefined, () => ({ answer: undefined }));
    const lines = runs(52).map(({ id }, i) => `${id},${id === "7.2" ? "" : "allow"},${i + 1}`);
    const labels = file("labels.csv", ["id,answer,draw_order", ...lines].join("\n"));
    const few = await calibrate(blank(120), { maxError: 0.1, labels });
    expect(few.shortfall.message).toMatch(/52 labelled groups.*more groups/s);

    const first = await calibrate(blank(120), { maxError: 0.25, labels });
    expect(first.groups).toEqual({ fitted: 68, heldOut: 50 });
    expect(first.warnings.join()).toContain('skip 1 question ("7.2")');
    const noted = readFileSync(`${labels}.tested`, "utf8");
    const again = await calibrate(blank(200), { maxError: 0.25, labels });
    expect([again.profile.gate, again.groups]).toEqual([first.profile.gate, first.groups]);
    expect(readFileSync(`${labels}.tested`, "utf8")).toBe(noted);
  });

  it("refuses an audit that drew rows", async () => {
    const rows = runs(60, undefined, (run, at) => ({ audit: (run + at) % 2 === 0 }));
    await expect(calibrate(rows, TARGET)).rejects.toThrow("only a part of 60 groups");
  });

  it.for([
    ["questions", {}, {}],
    ["records in a cascade", { asRecords: true }, { cascade: true }],
    ["claims", { asClaims: true }, {}],
  ])("keeps its promise on groups of %s whose errors cluster", async ([, shape, options]) => {
    const terms = { maxError: 0.2, confidence: 0.8, ...options };
    const size = { trials: 8, rows: 100, groups: { cases: 2, copies: 2 } };
    // A row is wrong 15% of the time, and so a group up to 28%.
    expect((await simulate(worldOf(erring(0.15), shape), terms, size)).broken).toBeLessThan(4);
    const good = await simulate(
      worldOf(graded, shape),
      { ...terms, maxError: 0.5 },
      { ...size, trials: 2 },
    );
    expect([good.certified > 0, good.broken]).toEqual([true, 0]);
  });
});

it("monitor and eval count what the certificate does, however groups interleave", async () => {
  const byGroups = (await calibrate(runs(40), TARGET)).profile;
  const byRows = (await calibrate(runs(40), { ...TARGET, groupBy: "id" })).profile;
  const live = runs(61, everyOther, (run, at) => ({
    id: `${at}/${run}`,
    ...(run === 60 && at === 0 && { answer: undefined }),
  })).sort((a, b) => a.id.localeCompare(b.id));
  const watched = await monitor(live, { profile: byGroups });
  expect(watched).toMatchObject({ alarm: { kind: "error" }, checked: { accepted: 60, wrong: 30 } });
  expect((await monitor(live, { profile: byRows })).checked).toEqual({ accepted: 304, wrong: 31 });
  expect((await evaluate(live, { profile: byGroups })).warnings.join()).toContain(
    "30 of 60 groups",
  );
  expect((await evaluate(live, { profile: byRows })).warnings.join()).not.toContain("contradicts");

  function* endless() {
    for (let run = 0; ; run++) yield step(run, 0, 0.95, "deny");
  }
  const onAlarm = ({ kind }) => {
    throw new Error(kind);
  };
  await expect(monitor(endless(), { profile: byGroups, onAlarm })).rejects.toThrow("error");
});

it("several gates are scored apart, and their groups together", async () => {
  const [first, second] = [{ name: "first" }, { name: "second" }];
  const rows = [
    ...[step(1, 0, 0.99, "allow", first), step(1, 1, 0.99, "deny", second)],
    ...[step(2, 0, 0.5, "allow", first), step(2, 1, 0.5, "allow", second)],
    ...[step(3, 0, 0.99, "allow", first), step(3, 1, 0.5, undefined, second)],
  ];
  const { gates, groups } = await evaluateGates(rows);
  expect(gates.map(({ name, evaluation }) => [name, evaluation.rows.scored])).toEqual([
    ["first", 3],
    ["second", 2],
  ]);
  const stopped = ["first", "second"].map((gate) => ({ gate, groups: 1 }));
  expect(groups).toEqual({ total: 3, unaided: 1, stopped, checked: 2, accepted: 1, wrong: 1 });
  await expect(calibrate(rows)).rejects.toThrow("--panel");
  await expect(evaluate(rows, { panel: "third" })).rejects.toThrow('It has "first", "second"');

  const file = scratch();
  const run = file("run.jsonl", jsonLines(rows));
  expect(
    (await cli("replay", run, "--panel", "second")).stdout.match(/(?<="id":")\d\.\d/g),
  ).toEqual(["1.1", "2.1", "3.1"]);
  expect(
    (await cli("eval", run, "--html", file("report.html"), "--max-error", "0.5")).stderr,
  ).toContain("second: The gate erred");
  expect(readFileSync(file("report.html"), "utf8")).toContain("1 of 3 groups went through unaided");
});

it("the audit draws about its share of groups, and each whole", () => {
  const draw = (metadata) =>
    Array.from({ length: 2000 }, (_, i) => isDrawnForAudit({ metadata: metadata(i) }, 0.2, null));
  const drawn = draw((group) => ({ group }));
  expect(draw((thread_id) => ({ thread_id }))).toEqual(drawn);
  expect(Math.abs(drawn.filter(Boolean).length - 400)).toBeLessThan(55);
});

describe("groups beside other features", () => {
  const blank = (count) => runs(count, undefined, () => ({ answer: undefined }));
  const labelsOf = (rows) =>
    ["id,answer", ...rows.map(({ id, answer }) => `${id},${answer}`)].join("\n");

  it.for([
    ["labelled", true],
    ["unlabelled", false],
  ])("a look is not taken again once its groups gain %s rows", async ([, isLabelled]) => {
    const file = scratch();
    const labels = file("labels.csv", labelsOf(runs(69)));
    const options = { maxError: 0.25, labels };
    const first = await calibrate(blank(120), options);
    const later = [0, 1, 2, 3, 4, 5].map((run) => step(run, 5, 0.95, "allow"));
    if (isLabelled) file("labels.csv", labelsOf([...runs(69), ...later]));
    const added = later.map((row) => ({ ...row, answer: undefined }));
    await expect(calibrate([...blank(120), ...added], options)).rejects.toThrow("second try");

    file("labels.csv", labelsOf(runs(69)));
    expect((await calibrate(blank(130), options)).profile.gate).toEqual(first.profile.gate);
    file("labels.csv", labelsOf([...runs(70), ...later]));
    expect((await calibrate([...blank(120), ...added], options)).profile).not.toBeNull();
  });

  it("fits few long groups by agreement, whatever the labels, and tests none of them", () => {
    const split = (answer) => {
      const examples = Array.from({ length: 900 }, (_, i) => step(i % 60, i, 0.9, answer(i)));
      const target = { maxError: 0.2, confidence: 0.9 };
      const { toFit, toCertify, fitsOnLabels } = splitRows(
        { examples, spare: [], options: {} },
        target,
      );
      const groupsOf = (rows) => [...new Set(rows.map(({ group }) => group))];
      return { fitted: groupsOf(toFit), tested: groupsOf(toCertify), fitsOnLabels };
    };
    const { fitted, tested, fitsOnLabels } = split(() => "allow");
    expect([fitted.length, tested.length, fitsOnLabels]).toEqual([10, 50, false]);
    expect(fitted.filter((group) => tested.includes(group))).toEqual([]);
    expect(split((i) => (i % 7 ? "allow" : "deny"))).toEqual({ fitted, tested, fitsOnLabels });
  });

  it("does not fit on groups that repeat a tested one", async () => {
    const more = (run, at) => ({ question: `${run % 60}.${at}` });
    const { groups } = await calibrate(runs(120, undefined, more), TARGET);
    expect(groups.fitted + groups.heldOut).toBe(60);
  });

  it("counts a group of records as wrong if one item of one list is", async () => {
    const schema = {
      type: "object",
      properties: { tags: { type: "array", items: { enum: ["x", "y"] } } },
      required: ["tags"],
    };
    const tagger = () => ({ tags: ["x"] });
    const verdict = await createPanel({ members: { a: tagger, b: tagger } }).invoke({
      question: "Tag it.",
      schema,
    });
    const records = (isBad) =>
      runs(50, isBad).map(({ id, group, answer }) => ({
        ...{ version: 1, id, group, verdict },
        answer: { tags: answer === "allow" ? ["x"] : ["y"] },
      }));
    expect((await calibrate(records(everyOther), { maxError: 0.2 })).profile).toBeNull();
    const { profile, groups } = await calibrate(records(), { maxError: 0.2 });
    expect(groups.fitted + groups.heldOut).toBe(50);
    const live = records(everyOther).map((row) => ({ ...row, id: `live ${row.id}` }));
    expect((await monitor(live, { profile })).checked).toEqual({ accepted: 50, wrong: 25 });
  });

  it("counts groups against a reference, in calibrate and monitor", async () => {
    const withLarge = (isBad) =>
      runs(90, isBad).map(({ answer, members, ...row }) => ({
        ...row,
        members: { ...members, large: answer === "allow" ? [1, 0] : [0, 1] },
        cost: { a: 1, b: 1, large: 100 },
      }));
    const options = { maxError: 0.2, reference: "large" };
    const { profile, groups } = await calibrate(withLarge(), options);
    expect(profile.certificate).toMatchObject({ groupBy: "group", reference: "large" });
    expect(groups.fitted + groups.heldOut).toBe(90);
    const live = withLarge(everyOther).map((row) => ({ ...row, id: `live ${row.id}` }));
    expect((await monitor(live, { profile })).checked).toEqual({ accepted: 90, wrong: 45 });
    // The small members differ on a tenth of the steps, but in half of the runs.
    expect((await calibrate(live, options)).heldOut?.errors ?? 0).toBe(0);
    expect((await calibrate(live, { ...options, groupBy: "id" })).heldOut.errors).toBeGreaterThan(
      0,
    );
  });
});
