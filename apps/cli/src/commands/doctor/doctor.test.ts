import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { serve } from "../../../../../packages/agents/test/hosted.ts";
import { http, stating } from "../../../../../packages/agents/test/loopback.ts";
import { cli, jsonLines, scratch } from "../../../test/cli.ts";

const price = { input: 1, output: 10 };
const sure = (call) => stating({ yes: 0.9, no: 0.1 }, call);

async function doctor(config, ...flags) {
  const path = scratch()("panel.json", JSON.stringify(config));
  const { code, stdout } = await cli("doctor", "--config", path, ...flags);
  return flags.includes("--json") ? { code, ...JSON.parse(stdout).panels[0] } : { code, stdout };
}

test("each member gets one question, and shows its served model, latency and cost", async () => {
  const { url: baseUrl, calls } = await serve(sure);
  const members = {
    gpt: { model: "openai:gpt-6-luna", baseUrl, price },
    gemini: { model: "google:gemini-3.5-flash", baseUrl, price, samples: 2 },
    2: { model: "anthropic:claude-haiku-4-5", baseUrl },
  };
  const { code, stdout } = await doctor({ members, instructions: "Our policy.", earlyStop: true });
  expect([code, calls.length]).toEqual([0, 4]);
  expect(calls.every(({ prompt }) => prompt.includes("Our policy."))).toBe(true);
  // 100 tokens in and 30 out.
  expect(stdout).toMatch(/^gpt +ok +openai:gpt-6-luna +served-1 +\d+ ms +0\.4$/m);
  expect(stdout).toMatch(/^gemini .* 0\.8$/m);
  expect(stdout).toMatch(/^2 +ok .* –$/m);
  expect(stdout).not.toContain("Warning");
});

test("every fault is found in one go, and no key is shown", async () => {
  for (const name of ["OPENAI", "GOOGLE", "GEMINI"]) vi.stubEnv(`${name}_API_KEY`, "");
  vi.stubEnv("OURS", "a-secret-of-no-known-shape");
  const { url: baseUrl } = await serve((call) =>
    call.model === "up" ? sure(call) : http(401, { message: `${call.headers.authorization}?` }),
  );
  const members = {
    gpt: "openai:gpt-6-luna",
    gemini: "google:gemini-3.5-flash",
    down: { model: "openai:down", baseUrl, apiKeyEnv: "OURS" },
    up: { model: "openai:up", baseUrl },
  };
  const found = await doctor({ members, gate: { minLower: 7 } }, "--json");
  expect(found.code).toBe(4);
  expect(found.problems.map(({ member, code }) => [member, code])).toEqual([
    ["gpt", "missing-api-key"],
    ["gemini", "missing-api-key"],
    ["down", "unauthorized"],
    [undefined, "invalid-gate"],
  ]);
  expect(found.members[3]).toMatchObject({ id: "up", servedModel: "served-1" });
  expect(JSON.stringify(found)).not.toContain("a-secret");
});

test("members of one family are warned of, also under other names, and in named panels", async () => {
  const { url: baseUrl } = await serve((call) => ({ text: sure(call), model: "Qwen3-8B" }));
  const members = { a: { model: "openai:qwen3", baseUrl }, b: { model: "openai:ours", baseUrl } };
  const { code, stdout } = await doctor({ panels: { triage: { members, audit: 0.1 } } });
  expect(code).toBe(0);
  expect(stdout).toMatch(/Panel "triage".*"a" and "b" are of one family, Qwen/s);
});

test("a router's chat member is asked about a shortlist's worth of its many candidates", async () => {
  const { url: baseUrl, calls } = await serve((call) => stating({ topic0: 1 }, call));
  const candidates = Array.from({ length: 300 }, (_, n) => `topic${n}`);
  const members = { chat: { model: "openai:a", baseUrl } };
  const found = await doctor({ members, candidates, shortlist: 5 }, "--json");
  expect(found.members[0].error).toBeUndefined();
  expect(calls[0].prompt.match(/topic\d+/g)).toHaveLength(5);
});

test("a config that cannot be read is a problem too", async () => {
  const found = await doctor({ members: {}, profile: "absent.json" }, "--json");
  expect(found).toMatchObject({
    code: 4,
    problems: [{ message: expect.stringMatching(/absent/) }],
  });
});

test("a profile is held against the config, and against the models that now answer", async () => {
  let model = "first";
  const { url: baseUrl } = await serve((call) => {
    const yes = /Q\d*[02468]\b/.test(call.prompt) ? 0.95 : 0.05;
    return { text: stating({ yes, no: 1 - yes }, call), model };
  });
  const file = scratch();
  const members = { a: { model: "openai:a", baseUrl } };
  const config = { members: { a: { ...members.a, samples: 2 } }, candidates: ["yes", "no"] };
  const rows = Array.from({ length: 80 }, (_, n) => ({
    question: `Q${n}`,
    answer: n % 2 ? "no" : "yes",
  }));
  const [run, out] = [file("run.jsonl"), file("profile.json")];
  await cli(
    "batch",
    file("q.jsonl", jsonLines(rows)),
    "--config",
    file("c.json", JSON.stringify(config)),
    "--out",
    run,
  );
  await cli("calibrate", run, "--max-error", "0.3", "--out", out);
  const profile = JSON.parse(readFileSync(out, "utf8"));
  const check = async (changes) => {
    const { code, profileFits, problems } = await doctor(
      { ...config, profile, ...changes },
      "--json",
    );
    return [code, profileFits, problems.map(({ message }) => message).join(" ")];
  };
  const misfit = (words) => [4, false, expect.stringMatching(words)];
  const withMember = (changes) => ({ members: { a: { ...config.members.a, ...changes } } });

  expect(await check({})).toEqual([0, true, ""]);
  expect(await check({ candidates: undefined })).toEqual([0, true, ""]);
  expect(await check({ candidates: ["yes", "no", "maybe"] })).toEqual(misfit(/other candidates/));
  expect(await check({ gate: { minLower: 0.123 } })).toEqual(misfit(/void/));
  expect(await check(withMember({ baseUrl: `${baseUrl}/other` }))).toEqual(misfit(/baseUrl/));
  expect(await check(withMember({ model: "openai:b", apiKeyEnv: "UNSET" }))).toEqual(
    misfit(/UNSET.*other models/),
  );
  model = "second";
  expect(await check({})).toEqual(misfit(/served by "second"/));
});
