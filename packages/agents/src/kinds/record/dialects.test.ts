import { expect, it } from "vitest";
import { z } from "zod";
import { createPanel } from "../../index.ts";

const extract = (schema, returned) =>
  createPanel({ members: { a: () => returned, b: () => returned } }).extract(schema, {
    question: "A document",
  });
const of = (field) => ({ type: "object", properties: { field }, required: ["field"] });
const asJson = (schema) => JSON.parse(JSON.stringify(z.toJSONSchema(schema)));
const text = (more) => ({ type: "string", ...more });
const orNull = (schema) => ({ anyOf: [schema, { type: "null" }], default: null });
const DECIMAL = {
  anyOf: [{ minimum: 0, type: "number" }, text({ pattern: "^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$" })],
};

it.each([
  [{ anyOf: [{ type: "integer" }, { type: "number" }] }, 1.5, undefined],
  [DECIMAL, 12.5, -1],
  [{ type: ["string", "integer"] }, "A-7", undefined],
  [{ anyOf: [{ const: "other" }, text({ maxLength: 3 })] }, "other", "long"],
  [text({ format: "time" }), "14:30:00", "25:00"],
  [text({ format: "date-time" }), "2026-03-04T14:00:00", undefined],
  [text({ pattern: "^\\w+$" }), "Müller", "M ller"],
  [text({ pattern: "^[\\w\\-\\ ]+\\Z" }), "Jörg-Peter Ünal", "a/b"],
  [text({ pattern: "^\\p{L}+$" }), "Köln", "p{L}"],
  [{ anyOf: [{ not: {} }, { type: "number" }] }, 1, undefined],
  [{ type: "array", items: text(), uniqueItems: true, maxItems: 2 }, ["a", "b"], ["a", "a"]],
  [{ type: "array", items: text({ format: "email" }) }, ["a@b.org"], ["a"]],
])("%j takes %j, and not %j", async (field, right, wrong) => {
  expect((await extract(of(field), { field: right })).value).toEqual({ field: right });
  if (wrong !== undefined)
    expect((await extract(of(field), { field: wrong })).status).toBe("abstain");
});

it.each([
  [z.email().or(z.literal("")), "a@b.org", "a@b.org"],
  [z.email().or(z.literal("")), null, ""],
  [z.enum(["a", "b"]).or(z.literal("")), null, ""],
  [z.email().endsWith(".com"), "a@b.com", "a@b.com"],
  [z.email().endsWith(".com"), "a@b.org", undefined],
  [z.iso.datetime({ precision: 0 }), "2026-03-01T23:30:00.000Z", "2026-03-01T23:30:00Z"],
  [z.array(z.iso.datetime()), ["2026-03-01T23:30-05:00"], ["2026-03-02T04:30:00.000Z"]],
  [z.array(z.string()).nullish(), null, []],
  [z.array(z.string()).min(1).nullable(), [], null],
])("zod's schema %#, also as JSON Schema, reads %j", async (field, given, expected) => {
  const schema = z.object({ field });
  for (const each of [schema, asJson(schema)]) {
    expect((await extract(each, { field: given })).value?.field).toEqual(expected);
  }
});

it("takes a CV as pydantic writes it", async () => {
  const object = (title, properties, required) => ({ title, type: "object", properties, required });
  const schema = {
    $defs: {
      Level: { enum: ["basic", "fluent"], title: "Level", type: "string" },
      Language: object("Language", { name: text(), level: { $ref: "#/$defs/Level" } }, [
        "name",
        "level",
      ]),
      Job: object(
        "Job",
        {
          company: text(),
          end: orNull(text({ format: "date" })),
          salary: orNull(DECIMAL),
          skills: { items: text(), type: "array", default: [] },
        },
        ["company"],
      ),
    },
    ...object(
      "CV",
      {
        name: text(),
        jobs: { items: { $ref: "#/$defs/Job" }, type: "array" },
        languages: orNull({ items: { $ref: "#/$defs/Language" }, type: "array" }),
      },
      ["name", "jobs"],
    ),
  };
  const cv = {
    name: "A. Writer",
    jobs: [{ company: "Acme", end: null, salary: 10.5, skills: ["SQL", "Go"] }],
    languages: [{ name: "Welsh", level: "fluent" }],
  };
  expect((await extract(schema, cv)).value).toEqual(cv);
});

it("takes a receipt in OpenAI's strict mode, with or without its wrapping", async () => {
  const strict = (properties) => ({
    type: "object",
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  });
  const item = strict({
    value: { type: "number" },
    unit: { type: ["string", "null"], enum: ["kg", "g", null] },
  });
  const schema = strict({ items: { type: ["array", "null"], items: item } });
  const named = { name: "receipt", strict: true, schema };
  const receipt = {
    items: [
      { value: 2, unit: "kg" },
      { value: 1, unit: null },
    ],
  };
  for (const each of [schema, named, { type: "json_schema", json_schema: named }]) {
    expect((await extract(each, receipt)).value).toEqual(receipt);
  }
});

it("says how to convert a valibot schema", async () => {
  const schema = { "~standard": { vendor: "valibot", validate() {} } };
  await expect(extract(schema, {})).rejects.toThrow(/toStandardJsonSchema/);
});
