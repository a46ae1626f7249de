import { calibrate } from "@credalgraph/eval";
import { expect, test } from "vitest";
import panel from "../../../test/panel.ts";
import { anyStore, PROFILE, serve } from "../../../test/serve.ts";

test("the audit draws, counts and exports whole groups", async () => {
  const certificate = { ...PROFILE.certificate, groupBy: "metadata.ticket" };
  const profile = { ...PROFILE, certificate };
  const api = await serve({ store: await anyStore(), audit: 0.5, panel: { ...panel, profile } });
  const drawn = [];
  for (let ticket = 0; ticket < 10; ticket++) {
    const ask = async () => (await api.ask("sure", { metadata: { ticket } })).reviewId;
    const ids = [await ask(), await ask()];
    expect(Boolean(ids[0])).toBe(Boolean(ids[1]));
    if (ids[0]) drawn.push(ids);
  }
  const [right, wrong, partial] = drawn;
  for (const id of [...right, wrong[0]]) await api.put(`/v1/reviews/${id}`, { answer: "yes" });
  for (const id of [wrong[1], partial[0]]) await api.put(`/v1/reviews/${id}`, { answer: "no" });
  const { audit } = (await api.get("/v1/reviews")).body;
  expect(audit).toMatchObject({ labelled: 5, accepted: 2, wrong: 1, certificate });
  expect((await api.get("/v1/reviews/run")).text).toContain(partial[1]);
});

test("its export cannot certify groups of which the audit may have drawn a part", async () => {
  const api = await serve({ store: await anyStore(), audit: 0.99, panel });
  for (let step = 0; step < 6; step++) {
    const { reviewId } = await api.ask("sure", { metadata: { group: step, ticket: "one" } });
    if (reviewId) await api.put(`/v1/reviews/${reviewId}`, { answer: "yes" });
  }
  const { text } = await api.get("/v1/reviews/run");
  const rows = text.trim().split("\n").map(JSON.parse);
  const by = (groupBy) => calibrate(rows, { maxError: 0.2, groupBy });
  await expect(by("metadata.ticket")).rejects.toThrow("drew only a part of 1 group");
  expect((await by("group")).shortfall.message).toContain("labelled group");
});

test("its export holds the unanswered rest of a group, wherever the metadata names it", async () => {
  const api = await serve({ store: await anyStore(), audit: 1, panel });
  const ask = async () => (await api.ask("sure", { metadata: { ticket: 1 } })).reviewId;
  const [answered, waiting] = [await ask(), await ask()];
  await api.put(`/v1/reviews/${answered}`, { answer: "yes" });
  expect((await api.get("/v1/reviews/run")).text).toContain(waiting);
});

test.for([
  ["raised", 0, 0.99, "group"],
  ["raised to all", 0, 1, "group"],
  ["lowered", 1, 0, "group"],
  ["raised to all, under a name that is not drawn by", 0, 1, "ticket"],
])(
  "a group is known to be drawn in part if the share is %s midway",
  async ([, before, after, key]) => {
    const store = await anyStore();
    const label = async (api, name) => {
      const { reviewId } = await api.ask("sure", { metadata: { [key]: name } });
      if (reviewId) await api.put(`/v1/reviews/${reviewId}`, { answer: "yes" });
    };
    const first = await serve({ store, audit: before });
    await label(first, "cut");
    await first.close();
    const second = await serve({ store, audit: after });
    await label(second, "cut");
    const rows = await second.rows("/v1/reviews/run");
    expect(rows).toMatchObject([{ drawnWith: null }]);
    const groupBy = `metadata.${key}`;
    await expect(calibrate(rows, { maxError: 0.2, groupBy })).rejects.toThrow("a part of 1 group");

    await label(second, "whole");
    const later = (await second.rows("/v1/reviews/run")).at(-1);
    expect(later.drawnWith).toBe(after > 0 && key === "group" ? "whole" : null);
  },
);
