import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { CASCADE, WITH_REFERENCE } from "../../test/cascades.ts";
import { checkProfile } from "../profile/check.ts";
import { replayPoll } from "../schedule/steps.ts";
import { aggregate } from "./aggregate.ts";

const FORMAT_2 = JSON.parse(
  readFileSync(new URL("../profile/fixtures/format-2.json", import.meta.url), "utf8"),
);

/** The chances of "yes" that a, b and c give. Null is a failure. */
const pollOf = (chances: (number | null)[]) => ({
  candidates: ["yes", "no"],
  members: chances.map((yes, i) => ({
    id: "abc"[i],
    ...(yes === null
      ? { status: "failed", error: { code: "timeout", message: "Too slow." } }
      : { status: "ok", probabilities: [yes, 1 - yes] }),
  })),
});

const three = (each) => fc.array(each, { minLength: 3, maxLength: 3 });
const chances = three(fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100));
const profiles = fc.constantFrom(CASCADE, WITH_REFERENCE, FORMAT_2);
const SEEDED = { seed: 14, numRuns: 1000 };

it("after a failure accepts only what it would have anyway, or else the reference's answer", () => {
  const property = fc.property(profiles, chances, three(fc.boolean()), (profile, given, fails) => {
    const left = given.map((chance, i) => (fails[i] ? null : chance));
    const { answer, cascade } = replayPoll(pollOf(left), { profile });
    if (answer === null) return;
    if (cascade.reference && cascade.stop === "last-stage") {
      expect(answer).toBe(aggregate(pollOf([left[2]])).leader);
    } else {
      expect(replayPoll(pollOf(given), { profile })).toMatchObject({ answer, cascade });
    }
  });
  return fc.assert(property, SEEDED);
});

it("decides alike whether or not the members that it does not need have reported", () => {
  const property = fc.property(profiles, chances, (profile, given) => {
    const { answer, status, bounds, cascade } = aggregate(pollOf(given), { profile });
    expect(replayPoll(pollOf(given), { profile })).toMatchObject({
      answer,
      status,
      bounds,
      cascade,
    });
  });
  return fc.assert(property, SEEDED);
});

// Users keep their profiles. Never change that file or these numbers: add a format instead.
it.each([
  [[0.99, 0.5, 0.5], "yes", 1, 0.97905],
  [[0.8, 0.95, 0.5], "yes", 2, 0.941112],
  [[0.7, 0.6, 0.05], "no", 3, 0.175819],
  [[0.7, 0.7, 0.7], null, 3, 0.740379],
])("decides %j as a stored profile of format 2 always has", (given, answer, stage, lower) => {
  expect(replayPoll(pollOf(given), { profile: FORMAT_2 })).toMatchObject({
    answer,
    cascade: { stage },
    bounds: [{ lower: expect.closeTo(lower, 5) }, {}],
  });
});

it.each([
  ["version", { ...CASCADE, version: 1 }],
  ["cascade.stages[1]", { ...CASCADE, members: ["a", "b"] }],
  ["certificate.reference", { ...WITH_REFERENCE, certificate: CASCADE.certificate }],
])("refuses a cascade with a damaged %s", (field, profile) => {
  expect(() => checkProfile(profile)).toThrow(`${field} is missing or damaged`);
});
