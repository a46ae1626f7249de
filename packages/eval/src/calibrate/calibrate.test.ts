import { createPanel } from "@credalgraph/agents";
import { aggregate } from "@credalgraph/core";
import { checkProfile } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { describe, expect, it } from "vitest";
import { simulatedRows, yesRow } from "../../test/rows.ts";
import { evaluate } from "../evaluate/evaluate.ts";
import { weightOf } from "../evaluate/spending.ts";
import { calibrate } from "./calibrate.ts";

const SKILLS = { strong: 1.2, fair: 0.6, contrary: -0.5 };
const rows = simulatedRows(900, SKILLS);
const code = (code: string) => expect.objectContaining({ code });

describe("fitting", () => {
  it("weighs members by skill, drops a useless one, and promises nothing unasked", async () => {
    const profile = (await calibrate(rows)).profile!;
    expect(profile.members).toEqual(["fair", "strong"]);
    expect(weightOf(profile, "strong")).toBeGreaterThan(1.5 * weightOf(profile, "fair"));
    expect(profile).toMatchObject({ certificate: null, fingerprint: null });
    expect(checkProfile(JSON.parse(JSON.stringify(profile)))).toEqual(profile);
  });

  it("keeps the best members under a limit", async () => {
    expect((await calibrate(rows, { maxMembers: 1 })).profile!.members).toEqual(["strong"]);
  });

  it("corrects a lean towards one label, by its name and not its place", async () => {
    const profile = (await calibrate(simulatedRows(400, SKILLS, { lean: 1.5 }))).profile!;
    const mild = { strong: 0.6, fair: 0.6, contrary: 0.6 };
    expect(aggregate(yesRow(0, mild), { profile }).leader).toBe("no");
    const reversed = yesRow(0, { strong: 0.4, fair: 0.4 }, { candidates: ["no", "yes"] });
    expect(aggregate(reversed, { profile }).leader).toBe("no");
  });

  it("gives no bias to candidates that change from row to row", async () => {
    const renamed = rows.map((row) => {
      const own = (name: string) => `${name} ${row.id}`;
      return { ...row, candidates: row.candidates.map(own), answer: own(row.answer!) };
    });
    expect((await calibrate(renamed)).profile!.pool.labels).toBeUndefined();
  });

  it("leaves out a member that mostly failed, and says so", async () => {
    const down = yesRow(0, { down: null }).members;
    const result = await calibrate(
      rows.map((row) => ({ ...row, members: [...row.members, ...down] })),
    );
    expect(result.profile!.members).toEqual(["fair", "strong"]);
    expect(result.warnings).toEqual([expect.stringContaining('"down" failed on 900 of the 900')]);
  });

  it("ties a profile to the panel that the run records", async () => {
    const even = () => ({ yes: 0.5, no: 0.5 });
    const options = {
      members: { strong: even, fair: even, contrary: even },
      instructions: "Be fair.",
    };
    const panel = createPanel(options).settings;
    const profile = (await calibrate(rows.map((row) => ({ ...row, panel })))).profile!;
    expect(createPanel({ ...options, profile }).settings.members).toHaveLength(2);
    const changed = { ...options, instructions: "Be harsh." };
    expect(() => createPanel({ ...changed, profile })).toThrow(code("profile-mismatch"));
    const mixed = [panel, createPanel(changed).settings].map((panel, i) => ({
      ...rows[i]!,
      panel,
    }));
    await expect(calibrate(mixed)).rejects.toThrow(
      /differ in their members, models or instructions/,
    );
  });
});

describe("certifying", () => {
  it("reports just what the gate then does on the held-out rows", async () => {
    const flaky = rows.map((row, i) => {
      return i % 10
        ? row
        : { ...row, members: yesRow(0, { strong: null, fair: 1, contrary: 1 }).members };
    });
    const { profile, heldOut, rows: used } = await calibrate(flaky, { maxError: 0.05 });
    expect(profile!.certificate).toEqual({ maxError: 0.05, confidence: 0.9 });
    const { systems, rows: counted } = await evaluate(flaky, { profile: profile! });
    expect(counted).toMatchObject({ fitted: used.fitted, certified: used.heldOut, scored: 750 });
    expect(systems[0]!.answered).toBe(heldOut!.accepted);
    expect(systems[0]!.error).toBeCloseTo(heldOut!.errors / heldOut!.accepted, 12);
  });

  it("gives one profile whatever the order, and however often a question is repeated", async () => {
    const copies = rows.map((row) => ({ ...row, question: ` ${row.question}`.toUpperCase() }));
    const once = await calibrate(rows, { maxError: 0.1 });
    const twice = await calibrate([...copies, ...rows].reverse(), { maxError: 0.1 });
    expect(twice.profile).toEqual(once.profile);
    expect(twice.rows.repeated).toBe(900);
  });

  it("warns of rows that look like copies but have no question", async () => {
    const bare = rows.slice(0, 100).map(({ question: _, ...row }) => row);
    const copies = [1, 2, 3].flatMap((n) => bare.map((row) => ({ ...row, id: `${n}/${row.id}` })));
    expect((await calibrate(copies)).warnings).toEqual([expect.stringMatching(/^200 rows have/)]);
  });

  it("certifies plain votes that clearly pass, and does not call them copies", async () => {
    const skills = { a: 0.9, b: 0.8, c: 0.8, d: 0.7, e: 0.6, f: 0.6 };
    const asVote = (report) => ({ ...report, probabilities: report.probabilities.map(Math.round) });
    for (let seed = 0; seed < 5; seed++) {
      const votes = simulatedRows(600, skills, { seed }).map(({ question: _, ...row }) => ({
        ...row,
        members: row.members.map(asVote),
      }));
      const { heldOut, warnings } = await calibrate(votes, { maxError: 0.1 });
      expect(heldOut!.accepted).toBeGreaterThan(0.8 * 450);
      expect(warnings).toEqual([]);
    }
  });

  it("names numbers of labels that soon suffice", async () => {
    const tried = [90];
    while (tried.length < 5) {
      const { shortfall } = await calibrate(simulatedRows(tried.at(-1), SKILLS), {
        maxError: 0.03,
      });
      if (!shortfall) break;
      tried.push(shortfall.labelsNeeded);
    }
    expect(tried.length).toBeGreaterThan(1);
    expect(tried.length).toBeLessThan(5);
    expect(tried.at(-1)).toBeLessThan(2000);
  });

  it("says when more labels will not help, and what a handful would need", async () => {
    const guessers = await calibrate(simulatedRows(600, { a: 0, b: 0 }), { maxError: 0.05 });
    expect(guessers.shortfall).toEqual({
      labelsNeeded: null,
      message: expect.stringMatching(/unlikely to help/),
    });
    expect((await calibrate(rows.slice(0, 5), { maxError: 0.1 })).shortfall!.labelsNeeded).toBe(33);
  });
});

describe("refusing", () => {
  const changing = (fields: Partial<RunRow>) => rows.with(5, { ...rows[5]!, ...fields });
  const ids = Object.keys(SKILLS);

  it.each([
    [
      "an early stop",
      changing({ members: ids.map((id) => ({ id, status: "skipped" })) }),
      /stops early/,
    ],
    [
      "possibilities",
      changing({ members: ids.map((id) => ({ id, status: "ok", possibility: [1, 0] })) }),
      /mixes methods/,
    ],
    ["a missing member", changing({ members: rows[5]!.members.slice(1) }), /write null/],
    ["no labels", rows.map((row) => ({ ...row, answer: undefined })), /No row .* right answer/],
    ["too few labels", rows.slice(0, 9), /needs 10 .* has 9/],
  ])("%s", async (_, run, message) => {
    await expect(calibrate(run)).rejects.toThrow(message);
  });

  it.each([
    { maxError: 0 },
    { maxError: 10 },
    { maxError: 0.1, confidence: 1 },
    { confidence: 0.9 },
    { maxMembers: 0 },
    { maxErrors: 0.1 },
  ])("the options %o", async (options) => {
    await expect(calibrate(rows, options)).rejects.toThrow(code("invalid-options"));
  });
});

it.each([
  ["their candidates", (n) => ({ candidates: [`a${n}`, "None"], noneOfThese: "None" }), 0],
  ["the answer to verify", (n) => ({ candidates: ["correct", "incorrect"], verify: `${n}` }), 0],
  [
    "what was proposed",
    (n) => ({
      candidates: [`a${n}`, "None"],
      noneOfThese: "None",
      openEnded: true,
      question: `${n % 30}`,
    }),
    30,
  ],
])("rows of one question that differ in %s are counted rightly", async (_, fields, repeated) => {
  const members = ["a", "b"].map((id) => ({ id, status: "ok", probabilities: [0.9, 0.1] }));
  const rows = Array.from({ length: 60 }, (_, n) => ({
    id: `${n}`,
    question: "Which?",
    members,
    ...fields(n),
    answer: fields(n).candidates[0],
  }));
  expect((await calibrate(rows)).rows.repeated).toBe(repeated);
});
