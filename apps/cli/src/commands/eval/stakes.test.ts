import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { cli, jsonLines, scratch } from "../../../test/cli.ts";

const claim = (id, refund, answer, baseline) => {
  const stated = [refund, 1 - refund];
  return {
    id,
    candidates: ["refund", "reject"],
    answer,
    baseline,
    members: { a: stated, b: stated },
  };
};
const CLAIMS = jsonLines([
  claim(1, 0.99, "refund", "refund"),
  claim(2, 0.9, "reject", "refund"),
  claim(3, 0.1, "reject", undefined),
  claim(4, 0.2, "refund", "pay"),
]);
const PROFILE = {
  version: 1,
  members: ["a"],
  fingerprint: null,
  pool: { floor: 0.01, refits: [{ weights: [1] }] },
  gate: { maxMmi: 1, minLower: 0.8, clarifyBelow: 0.6, caution: 1 },
  certificate: { maxError: 0.1, confidence: 0.9 },
};
const config = (file, reject = 2) =>
  file("costs.json", JSON.stringify({ costs: { wrong: { refund: 50, reject }, abstain: 1 } }));

describe("costs from a config without members", () => {
  it("give each system's mean cost in the terminal, in JSON and in the report", async () => {
    const file = scratch();
    const args = ["eval", file("run.jsonl", CLAIMS), "--config", config(file)];
    expect(JSON.parse((await cli(...args, "--json")).stdout).meanCosts).toEqual({
      gate: (0 + 1 + 0 + 2) / 4,
      vote: expect.closeTo((0 + 50 + 0 + 2) / 4),
      baseline: expect.closeTo((0 + 50 + 1 + 2) / 4),
      handOver: 1,
      cheapest: "gate",
    });
    const { stdout } = await cli(...args, "--html", file("report.html"));
    expect(stdout).toMatch(/Credal gate +0.75\n.*\nMajority vote +13\nAlways hand over +1\n/);
    expect(readFileSync(file("report.html"), "utf8")).toContain("The gate is cheapest, at 0.75");
  });

  it("say so when no automation is cheapest", async () => {
    const file = scratch();
    const { stdout } = await cli("eval", file("run.jsonl", CLAIMS), "--config", config(file, 4));
    expect(stdout).toContain("No automation is cheapest: always handing over costs 1 a row");
  });

  it("decide a replay, unless --min-lower takes their place", async () => {
    const file = scratch();
    const answers = async (...flags) => {
      const run = file("run.jsonl", CLAIMS);
      const { stdout } = await cli("replay", run, "--config", config(file), ...flags);
      return stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).answer);
    };
    expect(await answers()).toEqual(["refund", null, "reject", "reject"]);
    expect(await answers("--min-lower", "0.85")).toEqual(["refund", "refund", "reject", null]);
  });

  it.each(["replay", "eval"])("void a certificate in %s, with a warning", async (command) => {
    const emitted = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    const file = scratch();
    const flags = ["--config", config(file), "--profile", file("p.json", JSON.stringify(PROFILE))];
    const { stderr } = await cli(command, file("run.jsonl", CLAIMS), ...flags);
    expect(stderr + emitted.mock.calls).toMatch(/certificate is void.*costs/);
  });

  it.each(["replay", "eval"])("are refused by %s if one is negative", async (command) => {
    const file = scratch();
    const outcome = await cli(command, file("run.jsonl", CLAIMS), "--config", config(file, -2));
    expect(outcome).toMatchObject({ code: 2, stderr: expect.stringContaining('["reject"] is -2') });
  });
});

describe("--tolerance", () => {
  const rated = (id, given, answer) => {
    const stated = [1, 2, 3, 4, 5].map((level) => Number(level === given));
    return {
      id,
      candidates: [1, 2, 3, 4, 5],
      answer,
      baseline: 3,
      members: { a: stated, b: stated },
    };
  };
  const STARS = jsonLines([rated(1, 5, 5), rated(2, 5, 4), rated(3, 1, 2), rated(4, 1, 3)]);

  it.each([
    ["0", 3],
    ["1", 1],
    ["2", 0],
  ])("of %s leaves %i errors, for every system", async (tolerance, errors) => {
    const run = scratch()("run.jsonl", STARS);
    const { stdout } = await cli("eval", run, "--json", "--tolerance", tolerance);
    const { systems, mistakes, labels } = JSON.parse(stdout);
    expect(new Set(systems.map(({ error }) => error))).toEqual(new Set([errors / 4]));
    expect(mistakes).toHaveLength(errors);
    expect(labels.filter((label) => label.errors > 0)).toHaveLength(errors);
  });

  it("is the profile's by default", async () => {
    const file = scratch();
    const near = {
      version: 2,
      tolerance: 1,
      certificate: { ...PROFILE.certificate, tolerance: 1 },
    };
    const profile = file("p.json", JSON.stringify({ ...PROFILE, ...near }));
    const args = ["eval", file("run.jsonl", STARS), "--profile", profile];
    expect((await cli(...args)).stdout).toContain("25.0% of those were wrong");
    const strict = await cli(...args, "--tolerance", "0");
    expect(strict.stdout).toContain("75.0% of those were wrong");
    expect(strict.stderr).toContain("more error than it promises");
  });

  it("is refused where the candidates are no numbers", async () => {
    const outcome = await cli("eval", scratch()("run.jsonl", CLAIMS), "--tolerance", "1");
    expect(outcome).toMatchObject({ code: 2, stderr: expect.stringContaining('"refund"') });
  });
});
