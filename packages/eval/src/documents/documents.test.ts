import { createPanel } from "@credalgraph/agents";
import { mean, seededRandom } from "@credalgraph/core/internal";
import { replayRow } from "@credalgraph/runs/internal";
import { describe, expect, it } from "vitest";
import { calibrate, evaluate, htmlReport, monitor } from "../index.ts";

const NAMES = ["a", "b", "c", "d"];
const schemaOf = (names) => ({
  type: "object",
  properties: Object.fromEntries(names.map((name) => [name, { type: "number" }])),
  required: names,
});
const schema = schemaOf(NAMES);
const each = (value) => Object.fromEntries(NAMES.map((name, i) => [name, value(i)]));

/** Every field is truly `right`. `stated` gives a member's value and probability for a field. */
function documentOf(id, stated, right = 1) {
  const members = ["x", "y"].map((member) => ({
    id: member,
    status: "ok",
    fields: each((i) => {
      const [value, probability] = stated(member, i);
      return [{ answer: String(value), probability }];
    }),
  }));
  return {
    id: String(id),
    candidates: [],
    schema,
    members,
    answer: JSON.stringify(each(() => right)),
  };
}
const saying = (id, x, y) => documentOf(id, (member, i) => [{ x, y }[member][i], 1]);

describe("evaluate", () => {
  const rows = [
    saying("right", "1111", "1111"),
    saying("wrong twice", "2211", "2211"),
    saying("wrong, and unsure elsewhere", "2111", "2113"),
    saying("only unsure", "1111", "1113"),
    saying("nothing accepted", "1111", "3333"),
  ];

  it("counts a document as wrong once, if any accepted field is", async () => {
    const evaluation = await evaluate(rows);
    const { systems, documents, statuses } = evaluation;
    expect(systems[0]).toMatchObject({ answered: 4, coverage: 0.8, error: 0.5 });
    expect(systems.find(({ name }) => name === "x")).toMatchObject({ answered: 5, error: 0.4 });
    expect(statuses).toMatchObject({ accept: 2, abstain: 3 });
    expect(documents.whole).toEqual({ accepted: 2, errors: 1 });
    expect(documents.fields.map(({ systems: [gate] }) => [gate.answered, gate.error])).toEqual([
      [4, 0.5],
      [4, 0.25],
      [4, 0],
      [2, 0],
    ]);
    expect(await htmlReport(evaluation)).toContain("fields of 4 of 5 documents");
  });

  it("gives coverage and agreement by field where there are no labels", async () => {
    const evaluation = await evaluate(rows.map(({ answer, ...row }) => row));
    expect(evaluation.agreement).toMatchObject({ unit: "field", rows: 20 });
    expect(await htmlReport(evaluation)).toContain("14 fields (70.0%), and 2 of 5 documents whole");
  });

  it("judges only labelled fields, says so, and certifies nothing on them", async () => {
    const partly = rows.map((row) => ({ ...row, answer: '{"c": 1}' }));
    const { systems, warnings } = await evaluate(partly);
    expect(systems[0].error).toBe(0);
    expect(warnings.join()).toMatch(/5 documents have no right answer/);
    await expect(calibrate(partly)).rejects.toThrow(/for every field/);
  });

  it.each([evaluate, calibrate])("refuses records beside questions", async (measure) => {
    const members = ["x", "y"].map((id) => ({ id, status: "ok", probabilities: [1, 0] }));
    const question = { id: "q", candidates: ["yes", "no"], members, answer: "yes" };
    await expect(measure([rows[0], question])).rejects.toThrow(/a record and a question/);
  });
});

describe("a certificate", () => {
  const target = { maxError: 0.2, confidence: 0.9 };

  /** A document's difficulty sways all its fields, and both members fall for the same mistakes. */
  function draw(count, seed, hasEasyField) {
    const random = seededRandom(seed);
    return Array.from({ length: count }, (_, id) => {
      const difficulty = random() ** 2;
      const risks = NAMES.map((_, i) => (hasEasyField && i === 0 ? 0 : 0.35 * difficulty));
      const values = risks.map((risk) => (random() < risk ? -1 - id : id));
      const sureness = (i) => (risks[i] === 0 ? 1 : 1 - 0.3 * difficulty - 0.1 * random());
      return { ...documentOf(`${seed}/${id}`, (_, i) => [values[i], sureness(i)], id), risks };
    });
  }

  /** The true rates, from each accepted field's known chance of being wrong. */
  function ratesOf(profile, fresh) {
    const judged = fresh.map((row) => {
      const { status, fields } = replayRow(row, { profile });
      const risks = row.risks.filter((_, i) => fields[NAMES[i]].status === "accept");
      const error = 1 - risks.reduce((right, risk) => right * (1 - risk), 1);
      return { isWhole: status === "accept", isAnswered: risks.length > 0, error };
    });
    const [whole, some] = ["isWhole", "isAnswered"].map((key) => judged.filter((row) => row[key]));
    const errors = [whole, some].map((rows) => mean(rows.map(({ error }) => error)));
    return { error: Math.max(...errors), coverage: whole.length / fresh.length };
  }

  it.each([false, true])(
    "holds on documents with dependent fields (one always easy: %s)",
    async (hasEasyField) => {
      const fresh = draw(150, "fresh", hasEasyField);
      const outcomes = [];
      for (let trial = 0; trial < 12; trial++) {
        const { profile } = await calibrate(draw(200, trial, hasEasyField), target);
        if (profile) outcomes.push(ratesOf(profile, fresh));
      }
      // Accepting everything would break the promise, though only about 12% of fields are wrong.
      expect(ratesOf(undefined, fresh).error).toBeGreaterThan(0.24);
      expect(outcomes.filter(({ coverage }) => coverage > 0.25).length).toBeGreaterThan(6);
      expect(outcomes.filter(({ error }) => error > target.maxError).length).toBeLessThanOrEqual(1);
    },
  );

  it("is made on the candidates that a live panel has, without members that lack weight", async () => {
    const [row] = draw(1, "unweighted", false);
    const { profile } = await calibrate(draw(30, "unweighted", false));
    const idle = { id: "z", status: "ok", fields: each(() => [{ answer: "7", probability: 1 }]) };
    const boundsWith = (more) =>
      replayRow({ ...row, members: [...row.members, ...more] }, { profile }).fields.a.bounds;
    expect(boundsWith([idle])).toEqual(boundsWith([]));
  });

  it("is watched by monitor, which counts records", async () => {
    const { profile } = await calibrate(draw(120, "watched", false), { maxError: 0.5 });
    const later = draw(80, "later", false);
    const wrong = later.map((row) => ({
      ...row,
      answer: JSON.stringify({ ...JSON.parse(row.answer), d: 0.5 }),
    }));
    expect(profile.usualReports).not.toEqual([]);
    expect((await monitor(later, { profile })).alarm).toBeNull();
    expect((await monitor(wrong, { profile })).alarm.kind).toBe("error");
  });

  it("is lent neither to questions nor to another schema", async () => {
    const rows = draw(120, "lent", false);
    const target = { maxError: 0.5 };
    const { profile } = await calibrate(rows, target);
    expect(profile.version).toBe(2);
    const member = ({ schema }) => (schema ? each(() => 1) : { yes: 1 });
    const panel = createPanel({ members: { x: member, y: member }, profile });
    const question = "Any";
    expect((await panel.extract(schema, { question })).certificate).toMatchObject(target);
    expect((await panel.extract(schemaOf(["a"]), { question })).certificate).toBeNull();
    expect((await panel.invoke({ question, candidates: ["yes", "no"] })).certificate).toBeNull();
    expect((await evaluate(rows, { profile })).rows.fitted).toBe(40);
    await expect(calibrate(rows, { ...target, cascade: true })).rejects.toThrow(/no cascade/);
  });
});
