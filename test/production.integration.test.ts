// Walks a certificate's life, through a real client: record, label, certify, watch, certify again.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { cli, scratch } from "../apps/cli/test/cli.ts";
import { createPanel, recorder } from "../entries/index.ts";
import { serve } from "../packages/agents/test/hosted.ts";
import { stating } from "../packages/agents/test/loopback.ts";
import { seededRandom } from "../packages/core/src/random.ts";

const truthOf = (ticket) => (seededRandom(ticket)() < 0.5 ? "refund" : "reject");

/** A calibrated member, who is the surer the greater its `skill`. */
function beliefOf(name, ticket, skill) {
  const random = seededRandom(`${name} ${ticket}`);
  const sure = Math.round(100 - 49 * random() ** skill) / 100;
  const refund = (truthOf(ticket) === "refund") === random() < sure ? sure : 1 - sure;
  return { refund, reject: 1 - refund };
}

test("from no labels to a watched certificate", { timeout: 240_000 }, async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const file = scratch();
  const [live, labels, profileFile] = ["live.jsonl", "labels.csv", "profile.json"].map((name) =>
    file(name),
  );
  let behindTheName = { model: "small-1", skill: 6 };
  const { url } = await serve((call) => {
    const [ticket] = /T-\d+/.exec(call.prompt);
    const { model, skill } = behindTheName;
    return { text: stating(beliefOf(model, ticket, skill), call), model };
  });
  const members = {
    small: { model: "openai:small", baseUrl: url },
    large: ({ question }) => beliefOf("large", question, 6),
  };

  let tickets = 0;
  async function traffic(count, profile, audit) {
    const onVerdict = recorder(live, { audit });
    const panel = createPanel({ members, candidates: ["refund", "reject"], profile, onVerdict });
    const ids = Array.from({ length: count }, () => `T-${tickets++}`);
    const verdicts = [];
    for (const id of ids) verdicts.push(await panel.invoke({ question: id }, { metadata: { id } }));
    await onVerdict.flush();
    return verdicts;
  }
  async function labelInASpreadsheet() {
    expect((await cli("label", live, "--out", labels, "--blank")).code).toBe(0);
    const sheet = readFileSync(labels, "utf8");
    writeFileSync(
      labels,
      sheet.replace(/(T-\d+),,/g, (_, id) => `${id},${truthOf(id)},`),
    );
  }
  const calibrate = () =>
    cli(
      "calibrate",
      live,
      "--labels",
      labels,
      "--max-error",
      "0.15",
      "--cascade",
      "--out",
      profileFile,
    );
  const monitor = async () => {
    const { code, stdout } = await cli(
      "monitor",
      live,
      "--profile",
      profileFile,
      "--labels",
      labels,
      "--json",
    );
    return { code, ...JSON.parse(stdout) };
  };
  const startAfresh = () => {
    renameSync(live, file(`${tickets}.jsonl`));
    renameSync(labels, file(`${tickets}.csv`));
  };

  expect((await traffic(40))[0].certificate).toBeNull();
  await labelInASpreadsheet();
  const early = await calibrate();
  expect([early.code, early.stdout], early.stderr).toEqual([3, expect.stringMatching(/more/)]);
  await traffic(460);
  await labelInASpreadsheet();
  expect((await calibrate()).code).toBe(0);

  startAfresh();
  const profile = JSON.parse(readFileSync(profileFile, "utf8"));
  const healthy = await traffic(60, profile, 1);
  expect(healthy[0].certificate).toMatchObject({ maxError: 0.15, confidence: 0.9 });
  expect(healthy.some(({ usage }) => usage.calls === 1)).toBe(true);
  await labelInASpreadsheet();
  const watched = await monitor();
  expect(watched).toMatchObject({ code: 0, alarm: null });
  expect(watched.checked.accepted).toBeGreaterThan(40);

  behindTheName = { model: "small-2", skill: 1 };
  const changed = await traffic(30, profile, 1);
  expect(changed.some(({ certificate }) => certificate === null)).toBe(true);
  expect(warn.mock.calls.join()).toMatch(/served by "small-2"/);
  expect(await monitor()).toMatchObject({ code: 3, alarm: { kind: "model", member: "small" } });

  startAfresh();
  await traffic(500, profile, 1);
  await labelInASpreadsheet();
  expect((await calibrate()).code).toBe(0);
  const [renewed] = await traffic(1, JSON.parse(readFileSync(profileFile, "utf8")));
  expect(renewed.certificate.profileId).not.toBe(healthy[0].certificate.profileId);
});
