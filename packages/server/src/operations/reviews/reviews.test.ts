import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "@credalgraph/core/helpers";
import { calibrate } from "@credalgraph/eval";
import { readRun } from "@credalgraph/runs";
import { describe, expect, test, vi } from "vitest";
import { failure, numbered } from "../../../test/client.ts";
import panel from "../../../test/panel.ts";
import { AWKWARD, anyStore, freshFolder, PROFILE, STORES, serve } from "../../../test/serve.ts";

describe.for(STORES)("reviews on $name", ({ fresh }) => {
  test("come in pages that answering does not shift, and the first answer wins", async () => {
    const api = await serve({ store: await fresh() });
    const candidates = [AWKWARD, "no"];
    const ids = [];
    for (let n = 0; n < 5; n++)
      ids.push((await api.ask(`split ${AWKWARD}`, { candidates })).reviewId);
    const page = async (query: string) => (await api.get(`/v1/reviews?${query}`)).body;
    const first = await page("limit=2");
    expect(first).toMatchObject({ waiting: 5, reviews: [{ id: ids[0] }, { id: ids[1] }] });
    expect(first.reviews[0]).toMatchObject({ status: "waiting", question: `split ${AWKWARD}` });

    const path = `/v1/reviews/${ids[0]}`;
    expect(await api.post(path, { answer: "maybe" })).toMatchObject(failure(400, "invalid-answer"));
    const tries = await Promise.all(
      [0, 1, 0, 1].map((n) => api.post(path, { answer: candidates[n] })),
    );
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect((await api.get(path)).body).toEqual(tries.find(({ status }) => status === 200)!.body);
    const outcome = await api.post(`/v1/reviews/${ids[1]}`, { answer: AWKWARD });
    expect(outcome.body).toMatchObject({ status: "answered", answer: AWKWARD });

    const rest = await page(`limit=3&after=${first.next}`);
    expect(rest.reviews.map(({ id }) => id)).toEqual(ids.slice(2));
    expect(rest).toMatchObject({ next: null, waiting: 3 });
    expect(await api.rows("/v1/reviews/run")).toEqual([]);
  });

  test("can be corrected, taken back and searched, and the latest answer counts", async () => {
    const api = await serve({ store: await fresh(), audit: 1 });
    const metadata = { ticket: "T-17" };
    const { reviewId } = await api.ask(`sure ÉCLAIR "100%" ${AWKWARD}`, { metadata });
    const other = (await api.ask([{ role: "user", content: "sure scone" }])).reviewId;
    const path = `/v1/reviews/${reviewId}`;
    const counted = async () => {
      const { audit, waiting } = (await api.get("/v1/reviews")).body;
      const rows = await api.rows("/v1/reviews/run");
      return { wrong: audit.wrong, waiting, labels: rows.map(({ answer }) => answer) };
    };
    const found = async (query: object) => {
      const search = new URLSearchParams({ status: "answered", ...query });
      return (await api.get(`/v1/reviews?${search}`)).body.reviews.map(({ id }) => id);
    };

    await api.post(path, { answer: "no" });
    expect(await counted()).toEqual({ wrong: 1, waiting: 1, labels: ["no"] });
    await api.put(`/v1/reviews/${other}`, { answer: "yes" });
    const corrected = await api.put(path, { answer: "YES", revision: 1 });
    expect(corrected.body).toMatchObject({ history: [{ answer: "no" }, { answer: "yes" }] });
    expect((await api.put(path, { answer: "yes", revision: 1 })).body).toEqual(corrected.body);
    expect(await counted()).toEqual({ wrong: 0, waiting: 0, labels: ["yes", "yes"] });
    for (const [response, refusal] of [
      [await api.put(path, { answer: "no", revision: 1 }), failure(409, "already-answered")],
      [await api.send("DELETE", `${path}/answer?revision=1`), failure(409, "already-answered")],
      [await api.post(path, { answer: "no" }), failure(409, "already-answered")],
      [await api.put(path, { answer: "maybe" }), failure(400, "invalid-answer")],
    ]) {
      expect(response).toMatchObject(refusal);
    }

    expect(await found({})).toEqual([reviewId, other]);
    const { next } = (await api.get("/v1/reviews?status=answered&limit=1")).body;
    expect(await found({ after: next })).toEqual([other]);
    for (const search of ['"100%" éclair', "t-17", reviewId, "nul \0"]) {
      expect(await found({ search })).toEqual([reviewId]);
    }
    expect(await found({ search: "Scone yes" })).toEqual([other]);
    for (const search of ["scone éclair", "question", "user", "s_ne", other.slice(0, 8)]) {
      expect(await found({ search })).toEqual([]);
    }

    const { body } = await api.send("DELETE", `${path}/answer`);
    expect(body).toMatchObject({ status: "waiting", answer: null, answeredAt: null });
    expect(await counted()).toEqual({ wrong: 0, waiting: 1, labels: [undefined, "yes"] });
    expect(await found({})).toEqual([other]);
    const all = await Promise.all(["yes", "no"].map((answer) => api.put(path, { answer })));
    expect(all.map((each) => each.body.history.length).sort()).toEqual([4, 5]);
  });
});

test("an unknown id is a 404, whatever its form", async () => {
  const api = await serve();
  for (const id of [randomUUID(), "7", "%00", "'"]) {
    for (const path of [`/v1/reviews/${id}`, `/v1/jobs/${id}`, `/v1/jobs/${id}/run`]) {
      expect(await api.get(path)).toMatchObject(failure(404, "not-found"));
    }
  }
  for (const query of [
    "limit=0",
    "limit=101",
    "after=x",
    "status=all",
    "search=x",
    `after=${"9".repeat(30)}`,
  ]) {
    expect(await api.get(`/v1/reviews?${query}`)).toMatchObject(failure(400, "invalid-input"));
  }
});

test("a page of large questions ends early, and the next one goes on from there", async () => {
  const api = await serve();
  const url = `data:image/png;base64,${"A".repeat(9_000_000)}`;
  const content = [
    { type: "image_url", image_url: { url } },
    { type: "text", text: "split" },
  ];
  for (let n = 0; n < 3; n++) await api.ask([{ role: "user", content }]);
  const { reviews, next } = (await api.get("/v1/reviews")).body;
  expect(reviews).toHaveLength(2);
  expect((await api.get(`/v1/reviews?after=${next}`)).body.reviews).toHaveLength(1);
});

test("the audit draws from all verdicts alike, and only its sample is exported", async () => {
  vi.spyOn(Math, "random").mockImplementation(seededRandom(1));
  const api = await serve({ audit: 0.3, concurrency: 8 });
  await api.finished(await api.submit(numbered(200, (n) => (n % 2 ? "sure" : "split"))));
  const reviews = [];
  for (let after = "0"; after; ) {
    const { body } = await api.get(`/v1/reviews?limit=100&after=${after}`);
    reviews.push(...body.reviews);
    after = body.next;
  }
  const sample = reviews.filter(({ audited }) => audited);
  for (const kind of ["sure", "split"]) {
    // 30 are expected, and this is more than four standard deviations.
    const drawn = sample.filter(({ question }) => question === kind).length;
    expect(Math.abs(drawn - 30)).toBeLessThan(20);
  }

  await Promise.all(
    reviews.slice(1).map(({ id }) => api.post(`/v1/reviews/${id}`, { answer: "no" })),
  );
  const path = join(freshFolder(), "audit.jsonl");
  writeFileSync(path, (await api.get("/v1/reviews/run")).text);
  const exported = (await Array.fromAsync(readRun(path))).map(({ id, answer }) => [id, answer]);
  expect(exported).toEqual(sample.map((each) => [each.id, each === reviews[0] ? undefined : "no"]));
});

test("an audited item that reviewers pass over is exported, and counts against a certificate", async () => {
  const api = await serve({ store: await anyStore(), audit: 1 });
  const ids = [];
  for (let n = 0; n < 44; n++) ids.push((await api.ask(`sure ${n}`)).reviewId);
  const answer = (id) => api.post(`/v1/reviews/${id}`, { answer: "yes" });
  const certify = async () => calibrate(await api.rows("/v1/reviews/run"), { maxError: 0.2 });
  const reached = ids.slice(0, 40);
  await Promise.all(reached.filter((_, n) => n % 3 !== 1).map(answer));
  expect(await api.rows("/v1/reviews/run?panel=current")).toHaveLength(40);
  expect(await certify()).toMatchObject({
    profile: null,
    warnings: expect.arrayContaining([expect.stringContaining("skip 13 questions")]),
  });
  await Promise.all(reached.filter((_, n) => n % 3 === 1).map(answer));
  expect((await certify()).profile?.certificate).toBeTruthy();
});

test("the audited error counts the present panel's accepted answers, beside its certificate", async () => {
  const store = await anyStore();
  const certified = { ...panel, profile: PROFILE };
  const api = await serve({ store, audit: 1, panel: certified });
  const label = async (question: string, answer: string, rest = {}) =>
    api.post(`/v1/reviews/${(await api.ask(question, rest)).reviewId}`, { answer });
  await label("sure", "yes");
  await label("sure", "yes");
  await label("sure", "no");
  await label("split", "no");
  await label("sure", "no", { instructions: "Not the certified prompt." });
  await api.ask("sure");
  expect((await api.get("/v1/reviews")).body.audit).toEqual({
    ...{ share: 1, waiting: 1, labelled: 4, accepted: 3, wrong: 1 },
    ...{ redecided: 0, beforeProfile: 0, leftOut: 1 },
    kinds: [{ kind: "questions", labelled: 4, leftOut: 1 }],
    certificate: PROFILE.certificate,
  });
  expect(await api.rows("/v1/reviews/run?panel=current")).toHaveLength(4);
  await api.close();

  vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const changed = await serve({ store, panel: { ...certified, gate: { minLower: 0.99 } } });
  expect((await changed.get("/v1/reviews")).body.audit).toMatchObject({
    ...{ waiting: 1, labelled: 4, redecided: 4, accepted: 0, leftOut: 1, certificate: null },
  });
  expect(await changed.rows("/v1/reviews/run")).toHaveLength(5);
});

test("labels stay usable wherever their reports are, and reviews keep what their members saw", async () => {
  const store = await anyStore();
  const candidates = { yes: "Pay it", no: "Do not" };
  const members = { ...panel.members, cy: panel.members.ada };
  const before = { ...panel, members, candidates, instructions: "Old policy." };
  const first = await serve({ store, audit: 1, panel: before });
  const ids = [(await first.ask("sure")).reviewId, (await first.ask("split")).reviewId];
  await first.post(`/v1/reviews/${ids[0]}`, { answer: "yes" });
  await first.post(`/v1/reviews/${ids[1]}`, { answer: "no" });

  const under = async (change: object) => {
    const api = await serve({ store, concurrency: 0, panel: { ...before, ...change } });
    const { audit } = (await api.get("/v1/reviews")).body;
    const rows = await api.rows("/v1/reviews/run?panel=current");
    const { shown } = (await api.get(`/v1/reviews/${ids[0]}`)).body;
    await api.close();
    expect(shown).toEqual({ instructions: "Old policy.", candidates });
    return {
      ...audit,
      rows: rows.map(({ verdict }) => `${verdict.status} by ${verdict.members.length}`),
    };
  };
  await first.close();
  expect(await under({ gate: { maxMmi: 1, minLower: 0.2, caution: 0 } })).toMatchObject({
    ...{ labelled: 2, redecided: 2, accepted: 2, wrong: 1 },
    rows: ["accept by 3", "accept by 3"],
  });
  expect(await under({ profile: PROFILE })).toMatchObject({
    ...{ labelled: 2, beforeProfile: 2, accepted: 0 },
    rows: ["accept by 2", expect.stringContaining("by 2")],
  });
  const priced = { ...members, ada: { model: members.ada, price: { input: 1, output: 2 } } };
  expect(await under({ members: priced })).toMatchObject({
    labelled: 2,
    redecided: 0,
    accepted: 1,
  });
  for (const change of [
    { instructions: "New policy.", candidates: { yes: "Other", no: "words" } },
    { members: { ...members, di: members.ada } },
  ]) {
    expect(await under(change)).toMatchObject({ labelled: 0, leftOut: 2, rows: [] });
  }
});

test("reviewers get different items, until there are too few to go round", async () => {
  const api = await serve();
  for (const name of "ABC") await api.ask(`split ${name}`);
  const take = async (reviewer: string, from = {}) =>
    (await api.post("/v1/reviews/take", { reviewer, ...from })).body;
  const taken = await Promise.all(["x", "y", "z"].map((reviewer) => take(reviewer)));
  expect(taken.map(({ position, shared }) => [position, shared]).sort()).toEqual([
    [1, false],
    [2, false],
    [3, false],
  ]);
  const [x, y] = taken;
  expect(await take("late")).toMatchObject({ review: { question: "split A" }, shared: true });
  expect(await take("x", { id: x.review.id })).toMatchObject({ shared: false });
  expect(await take("x", { id: y.review.id })).toMatchObject({ shared: true });
  // By moving on, x let go of its own.
  expect(await take("late", { after: "999" })).toMatchObject({ review: x.review, shared: false });

  for (const { review } of taken) await api.post(`/v1/reviews/${review.id}`, { answer: "no" });
  expect(await take("x")).toMatchObject({ review: null, waiting: 0 });
});

test("where none-of-these is on offer, a person may write the answer", async () => {
  const api = await serve({ audit: 1, panel: { ...panel, noneOfThese: true } });
  const path = `/v1/reviews/${(await api.ask("sure")).reviewId}`;
  expect(await api.post(path, { answer: " " })).toMatchObject(failure(400, "invalid-answer"));
  expect((await api.post(path, { answer: "It depends" })).body.answer).toBe("It depends");
  expect((await api.get("/v1/reviews")).body.audit).toMatchObject({ accepted: 1, wrong: 1 });
});
