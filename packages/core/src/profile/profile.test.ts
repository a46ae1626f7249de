import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { Report } from "../reports/report.ts";
import { aggregate } from "../verdict/aggregate.ts";
import { voidedCertificate } from "./certificate.ts";
import { checkProfile } from "./check.ts";
import type { Profile } from "./profile.ts";

const FORMAT_1 = readFileSync(new URL("fixtures/format-1.json", import.meta.url), "utf8");
const saved = (): Profile => JSON.parse(FORMAT_1);
const near = (value: number) => expect.closeTo(value, 9);

const says = (id: string, yes: number): Report => ({
  id,
  status: "ok",
  probabilities: [yes, 1 - yes],
});
const decide = (profile: Profile, ...members: Report[]) =>
  aggregate({ candidates: ["yes", "no"], members }, { profile });

// Users keep their profiles. Never change this file or these numbers: add a format instead.
it("opens a profile of format 1, and decides as it always did", () => {
  const profile = checkProfile(saved());
  const sure = decide(profile, says("gpt", 0.9), says("gemini", 0.8));
  expect(sure).toMatchObject({ answer: "yes", gate: profile.gate, rawMmi: near(0.1) });
  expect(sure.bounds[0]).toMatchObject({ lower: near(0.6223671222), upper: near(0.8471090318) });
  expect(decide(profile, says("gpt", 0.6), says("gemini", 0.7)).leader).toBe("no");
});

describe("applying", () => {
  const withRefits = (pool: Omit<Profile["pool"], "floor">): Profile => {
    return { ...saved(), members: ["a", "b"], pool: { floor: 0.1, ...pool } };
  };

  it("multiplies the members' floored odds, each to the power of its weight", () => {
    const profile = withRefits({ refits: [{ weights: [1, 0] }, { weights: [1, 2] }] });
    // Odds of 0.9 to 0.3, and of 0.8 to 0.4.
    const { bounds } = decide(profile, says("b", 0.7), says("a", 0.8));
    expect(bounds[0]).toMatchObject({ lower: near(3 / 4), upper: near(12 / 13) });
  });

  it("biases a label by its name, and no other candidate", () => {
    const refits = [{ weights: [0, 0], biases: [5, Math.log(3)] }];
    const { bounds } = decide(
      withRefits({ labels: ["gone", "no"], refits }),
      says("a", 1),
      says("b", 1),
    );
    expect(bounds[1]!.lower).toBeCloseTo(0.75);
  });

  it("needs every member that has weight, and no other", () => {
    const failed = (id: string): Report => ({
      id,
      status: "failed",
      error: { code: "x", message: "" },
    });
    const gpt = says("gpt", 1);
    expect(decide(saved(), gpt, failed("gemini")).status).toBe("unavailable");
    expect(decide(saved(), gpt, says("gemini", 1), failed("other")).status).toBe("accept");
    expect(() => decide(saved(), gpt)).toThrow(/needs the member "gemini"/);
  });

  it("refuses caution, and other methods", () => {
    const members = ["gpt", "gemini"].map(
      (id): Report => ({ id, status: "ok", possibility: [1, 0] }),
    );
    expect(() => decide(saved(), ...members)).toThrow(/needs the method "distribution"/);
    expect(() => voidedCertificate({ profile: saved(), gate: { caution: 0.5 } })).toThrow(
      /Remove `caution`/,
    );
  });
});

it("voids the certificate only for an override that changes what is accepted", () => {
  const profile = saved();
  expect(voidedCertificate({ profile, gate: { minLower: 0.9 } })).toMatch(
    /void.*minLower 0.384493, not 0.9/,
  );
  expect(voidedCertificate({ profile, gate: { maxMmi: 0.3 } })).toMatch(/void/);
  expect(voidedCertificate({ profile, gate: { ...profile.gate, clarifyBelow: 0.1 } })).toBeNull();
  expect(
    voidedCertificate({ profile: { ...profile, certificate: null }, gate: { minLower: 0.9 } }),
  ).toBeNull();
});

describe("checking", () => {
  it.each([null, "profile.json", [], { version: 1, id: "a run's row" }])("refuses %j", (value) => {
    expect(() => checkProfile(value)).toThrow(/This is no profile/);
  });

  it("asks for an upgrade when the format is newer", () => {
    expect(() => checkProfile({ version: 3 })).toThrow(/version 3. Upgrade/);
  });

  it.each([
    ["members", []],
    ["members", ["gpt", "gpt"]],
    ["fingerprint", undefined],
    ["pool.floor", 0],
    ["pool.labels", null],
    ["pool.refits", []],
    ["pool.refits[3].weights", [1]],
    ["pool.refits[3].weights", [1, -1]],
    ["pool.refits[3].weights", [1, 1e308]],
    ["pool.refits[0].biases", undefined],
    ["pool.refits[0].biases", [0, "1"]],
    ["gate", undefined],
    ["gate", { minLower: 0.5, caution: 1 }],
    ["gate.minLower", 60],
    ["certificate", { maxError: 0.1 }],
    ["seen", []],
  ])("names %s when it is %j", (field, value) => {
    const profile = saved();
    const path = field.split(/\W+/);
    const parent = path.slice(0, -1).reduce<object>((at, key) => Reflect.get(at, key), profile);
    Reflect.set(parent, path.at(-1)!, value);
    expect(() => checkProfile(profile)).toThrow(`The profile's ${field} is missing or damaged`);
  });
});
