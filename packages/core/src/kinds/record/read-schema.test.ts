import * as fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "../../errors.ts";
import { schemaIdOf } from "./kind.ts";
import { fieldsOf } from "./read-schema.ts";

const $defs = { Size: { type: "string", enum: ["S", "L"], description: "A size" } };
const of = (field) => ({ type: "object", properties: { field }, required: ["field"], $defs });
const SIZE = {
  type: "choice",
  description: "A size",
  options: [{ value: "S", description: "" }, { value: "L" }],
};

it.each([
  [{ $ref: "#/$defs/Size" }, { ...SIZE, isOptional: false }],
  [
    { allOf: [{ $ref: "#/$defs/Size" }], description: "Own" },
    { ...SIZE, description: "Own" },
  ],
  [{ anyOf: [{ $ref: "#/$defs/Size" }, { type: "null" }] }, { ...SIZE, absentAs: "null" }],
  [
    { type: ["string", "null"], enum: ["S", "L", null], description: "A size" },
    { ...SIZE, absentAs: "null" },
  ],
  [
    { type: ["boolean", "null"] },
    { options: [{ value: true }, { value: false }], absentAs: "null" },
  ],
  [
    { type: "integer", nullable: true, minimum: 1 },
    { type: "number", absentAs: "null", schema: { minimum: 1 } },
  ],
  [
    { anyOf: [{ type: "string", format: "date" }, { type: "null" }], description: "Due" },
    { type: "date", description: "Due" },
  ],
  [
    { oneOf: [{ const: 1, description: "Low" }, { const: 2 }] },
    { description: "", options: [{ description: "Low" }, { description: "" }] },
  ],
])("reads %j", (field, expected) => {
  expect(fieldsOf(of(field))).toMatchObject([expected]);
});

it("knows a schema by what it asks, however that is written", () => {
  const id = schemaIdOf(of({ $ref: "#/$defs/Size" }));
  expect(schemaIdOf(of({ enum: ["L", "S"], description: "A size" }))).toBe(id);
  expect(schemaIdOf(of({ enum: ["L", "S"], description: "A fit" }))).not.toBe(id);
});

it("reads or refuses whatever it is given", () => {
  const keyword = fc.constantFrom(
    ..."type properties required anyOf oneOf allOf enum const $ref nullable description".split(" "),
  );
  const word = fc.constantFrom(
    "object",
    "string",
    "null",
    "boolean",
    "#",
    "#/properties/field",
    true,
    null,
    1,
    { toString: 1 },
  );
  const { schema } = fc.letrec((tie) => ({
    schema: fc.dictionary(keyword, tie("value"), { maxKeys: 3 }),
    value: fc.oneof({ maxDepth: 4 }, word, tie("schema"), fc.array(tie("value"), { maxLength: 3 })),
  }));
  void fc.assert(
    fc.property(schema, (field) => {
      try {
        return fieldsOf(of(field)).length > 0;
      } catch (error) {
        return InputError.isInstance(error);
      }
    }),
    { seed: 15, numRuns: 3000 },
  );
});
