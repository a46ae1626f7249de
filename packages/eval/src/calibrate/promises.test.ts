import { aggregate } from "@credalgraph/core";
import { checkProfile, explain, replayPoll } from "@credalgraph/core/internal";
import { describe, expect, it } from "vitest";
import { profileIdOf } from "../../../core/src/profile/certificate.ts";
import { simulatedRows, yesRow } from "../../test/rows.ts";
import { STARS, starRows } from "../../test/stars.ts";
import { calibrate } from "./calibrate.ts";
import { recogniser } from "./seen.ts";

const rows = simulatedRows(900, { a: 1, b: 0.6, c: 0.4 });
const saying = (yes) => yesRow(0, { a: yes, b: yes, c: yes });
const saved = (profile) => checkProfile(JSON.parse(JSON.stringify(profile)));
const acceptedOf = (run, profile) =>
  run.map((row) => replayPoll(row, { profile })).filter(({ answer }) => answer !== null);

describe.each([false, true])("a promise for each answer, where cascade is %s", (cascade) => {
  it("holds the stricter answer to a higher threshold, and counts what the gate does", async () => {
    const maxError = { yes: 0.08, no: 0.25 };
    const result = await calibrate(rows, { maxError, cascade });
    const profile = saved(result.profile);
    expect(profile.version).toBe(2);
    expect(profile.certificate).toEqual({ maxError: 0.25, confidence: 0.9, byAnswer: maxError });
    const [no, yes] = result.answers!;
    expect(yes!.minLower).toBeGreaterThan(no!.minLower!);

    const use = recogniser(profile);
    const accepted = acceptedOf(
      rows.filter((row) => use(row) === "certified"),
      profile,
    );
    const count = (name) => accepted.filter(({ answer }) => answer === name).length;
    expect([count("no"), count("yes")]).toEqual([no!.heldOut!.accepted, yes!.heldOut!.accepted]);
    expect(accepted[0].certificate).toMatchObject({ byAnswer: maxError });
  });

  it("never accepts an answer that it cannot certify, and says so", async () => {
    const result = await calibrate(rows, { maxError: { yes: 0.001, no: 0.2 }, cascade });
    const profile = saved(result.profile);
    expect(profile.certificate!.byAnswer).toEqual({ no: 0.2 });
    expect(result.warnings).toContainEqual(
      expect.stringMatching(/"yes" could not .* never accepts/),
    );
    expect(result.answers![1]!.shortfall!.message).toMatch(/0\.1% error for "yes"/);
    const verdict = aggregate(saying(1), { profile, gate: { minLower: 0 } });
    expect(verdict).toMatchObject({ status: "abstain", reason: "uncertified", leader: "yes" });
    expect(explain(verdict)).toMatch(/"yes" leads, .* never accepted/);
    expect(aggregate(saying(0), { profile }).answer).toBe("no");
  });
});

describe("a promise for each answer", () => {
  it("asks the same members whatever thresholds are certified", async () => {
    const profile = (await calibrate(rows, { maxError: { yes: 0.04, no: 0.2 }, cascade: true }))
      .profile!;
    const stages = (minLower) => {
      const answerGates = profile.answerGates!.map((gate) => ({ ...gate, minLower }));
      const changed = { ...profile, answerGates };
      return rows.slice(0, 200).map((row) => aggregate(row, { profile: changed }).cascade!.stage);
    };
    expect(new Set(stages(0)).size).toBeGreaterThan(1);
    expect(stages(0.99)).toEqual(stages(0));
    expect(stages(null)).toEqual(stages(0));
  });

  it("accepts an unnamed answer only under a limit for the others", async () => {
    const alone = await calibrate(rows, { maxError: { yes: 0.05 } });
    expect(alone.warnings).toEqual([expect.stringMatching(/^Never accepted.*"no"/)]);
    expect(aggregate(saying(0), { profile: alone.profile! }).reason).toBe("uncertified");
    const { profile } = await calibrate(rows, { maxError: { yes: 0.05 }, otherMaxError: 0.2 });
    expect(profile!.certificate).toMatchObject({ maxError: 0.2, otherAnswers: 0.2 });
    expect(aggregate(saying(0), { profile: profile! }).answer).toBe("no");
  });

  it("does not let a limit for the others rescue a named answer", async () => {
    const { profile } = await calibrate(rows, { maxError: { yes: 0.001 }, otherMaxError: 0.2 });
    expect(aggregate(saying(1), { profile: profile! }).reason).toBe("uncertified");
  });

  it("gives no profile if no answer can be certified", async () => {
    const { profile, shortfall } = await calibrate(rows, { maxError: { yes: 0.001, no: 0.001 } });
    expect(profile).toBeNull();
    expect(shortfall!.message).toMatch(/for "no".*\n.*for "yes"/);
  });

  it("takes any text as an answer", async () => {
    const name = (answer) => (answer === "yes" ? "__proto__" : "constructor");
    const run = rows.map((row) => ({
      ...row,
      candidates: row.candidates.map(name),
      answer: name(row.answer),
    }));
    const { profile } = await calibrate(run, { maxError: JSON.parse('{"__proto__": 0.1}') });
    expect(Object.keys(saved(profile).certificate!.byAnswer!)).toEqual(["__proto__"]);
    const answers = acceptedOf(run.slice(0, 50), saved(profile)).map(({ answer }) => answer);
    expect(new Set(answers)).toEqual(new Set(["__proto__"]));
  });

  it.each([
    [{ maxError: { Yes: 0.1 } }, /"Yes", which is not an answer .* "yes", "no"/],
    [{ maxError: {} }, /name at least one answer/],
    [{ maxError: { yes: 2 } }, /yes: give a number above 0 and below 1/],
    [{ maxError: 2 }, /give a number above 0 and below 1/],
    [{ maxError: 0.1, otherMaxError: 0.2 }, /does not name/],

    [{ maxError: 0.1, tolerance: -1 }, /tolerance/],
  ])("refuses %j", async (options, message) => {
    await expect(calibrate(rows, options)).rejects.toThrow(message);
  });
});

describe("a tolerance", () => {
  const ratings = starRows(600);
  const fresh = starRows(300, { seed: 1 });
  const judged = (probabilities) => ({
    candidates: STARS,
    members: ratings[0]!.members.map((member) => ({ ...member, probabilities })),
  });

  it.each([false, true])(
    "certifies what exactness cannot, where cascade is %s",
    async (cascade) => {
      expect((await calibrate(ratings, { maxError: 0.05, cascade })).profile).toBeNull();
      const { profile } = await calibrate(ratings, { maxError: 0.05, tolerance: 1, cascade });
      expect(saved(profile)).toMatchObject({ version: 2, certificate: { tolerance: 1 } });
      expect(acceptedOf(fresh, profile).length).toBeGreaterThan(0.9 * fresh.length);
    },
  );

  it("accepts a split between neighbours, and not one between the ends", async () => {
    const profile = (await calibrate(ratings, { maxError: 0.05, tolerance: 1 })).profile!;
    const near = aggregate(judged([0, 0, 0, 0.5, 0.5]), { profile });
    expect(near).toMatchObject({ status: "accept", threshold: { tolerance: 1 } });
    expect(explain(near)).toContain("likely to be within 1 of the right level");
    expect(aggregate(judged([0.5, 0, 0, 0, 0.5]), { profile }).answer).toBeNull();
  });

  it("goes with a promise for each answer, with a reference, and with no promise", async () => {
    const each = await calibrate(ratings, {
      maxError: { 5: 0.1 },
      otherMaxError: 0.1,
      tolerance: 1,
    });
    expect(saved(each.profile).certificate).toMatchObject({ tolerance: 1, byAnswer: { 5: 0.1 } });
    const agreeing = await calibrate(ratings, {
      maxError: 0.05,
      reference: "judge0",
      tolerance: 1,
    });
    expect(saved(agreeing.profile).cascade!.reference!.reach).toBeLessThan(0.2);
    const { profile } = await calibrate(ratings, { tolerance: 1 });
    expect(saved(profile)).toMatchObject({ version: 2, tolerance: 1, certificate: null });
  });

  it("refuses words, and warns if it reaches no other level", async () => {
    await expect(calibrate(rows, { tolerance: 1 })).rejects.toThrow(
      /numbers, and row .* has "yes"/,
    );
    const { warnings } = await calibrate(ratings, { tolerance: 0.5 });
    expect(warnings).toEqual([expect.stringMatching(/^No two levels/)]);
  });
});

describe("a profile with both", async () => {
  const options = { maxError: { 5: 0.1 }, otherMaxError: 0.1, tolerance: 1 };
  const profile = (await calibrate(starRows(600), options)).profile!;

  it.each([{ tolerance: 2 }, { answerGates: [{ answer: "5", minLower: 0.5 }] }])(
    "has another id with %j",
    (change) => expect(profileIdOf({ ...profile, ...change })).not.toBe(profileIdOf(profile)),
  );

  it.each([
    [{ version: 1 }, "version"],
    [{ tolerance: "1" }, "tolerance"],
    [{ tolerance: 2 }, "certificate.tolerance"],
    [{ answerGates: [{ answer: "5" }] }, "answerGates"],
    [{ answerGates: [null] }, "answerGates"],
    [{ certificate: { ...profile.certificate, byAnswer: { 5: 0.5 } } }, "certificate.byAnswer"],
  ])("is refused with %j", (change, field) => {
    expect(() => checkProfile({ ...profile, ...change })).toThrow(`profile's ${field} is`);
  });
});
