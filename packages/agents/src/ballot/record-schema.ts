import type { RecordVerdict } from "@credalgraph/core";
import type { JsonSchema } from "@credalgraph/core/kinds";

export interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type Result<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** As much of Standard Schema and Standard JSON Schema (standardschema.dev) as a panel uses. */
export interface StandardSchema<Input = unknown, Output = Input> {
  readonly "~standard": {
    readonly vendor: string;
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
    readonly jsonSchema?: { input(options: { target: "draft-2020-12" }): JsonSchema };
    readonly validate?: (value: unknown) => Result<Output> | Promise<Result<Output>>;
  };
}

/** A zod schema, any other that implements Standard JSON Schema, or JSON Schema itself. */
export type RecordSchema = StandardSchema | JsonSchema;

/** The verdict on a record of this schema. */
export type VerdictOn<Schema> =
  Schema extends StandardSchema<infer Input, infer Output>
    ? RecordVerdict<Output, FieldName<Input>>
    : RecordVerdict<Record<string, unknown>>;

type FieldName<Input> = unknown extends Input
  ? string
  : { [Key in keyof Input & string]: `${Key}${Suffix<Input[Key]>}` }[keyof Input & string];

/** What follows a part's name, in the names of the verdicts within it. */
type Suffix<Part> = unknown extends Part
  ? ""
  : NonNullable<Part> extends string | number | boolean | Date
    ? ""
    : NonNullable<Part> extends readonly (infer Item)[]
      ? `[${string}]${"" | Suffix<Item>}`
      : `.${FieldName<NonNullable<Part>>}`;
