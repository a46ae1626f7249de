import type { JsonSchema } from "@credalgraph/core/kinds";
import type { Field, List, Part } from "@credalgraph/core/kinds/record";
import {
  answersTo,
  fieldsIn,
  NOT_STATED,
  readSchema,
  textOfValue,
  valueAt,
} from "@credalgraph/core/kinds/record";
import type { RecordReply } from "../members/form.ts";

export interface RecordScript {
  /** For `extract`: the record to accept, or whose fields lead. */
  value?: object;
  /** The fields that reach the status, while the others are accepted. The default is all. */
  unsure?: readonly string[];
}

/** A value of each type, to stand against "not stated". */
const RIVALS = { string: "another", number: "0", date: "2000-01-01", "date-time": "2000-01-01" };

/** Gives each unsure field's value this share, and one rival the rest. */
export function fakeRecord(schema: JsonSchema, { value, unsure }: RecordScript, share: number) {
  /** `names` are all that `unsure` may call it, since an item goes by any of its values. */
  const shareOf = (names: string[]) =>
    (unsure?.some((name) => names.includes(name)) ?? names.some((name) => !name.includes("[")))
      ? share
      : 1;

  const fake = (part: Part, given: unknown, prefixes: string[]): unknown => {
    const names = prefixes.map((prefix) => prefix + part.path);
    if (part.isUnchecked) return given;
    if (part.type === "list") return fakeList(part, Array.isArray(given) ? given : [], names);
    if (part.type !== "object") return fakeField(part, given, shareOf(names));
    const entries = fieldsIn(part).map((field) => {
      const own = value ? (valueAt(given, field.key) ?? null) : undefined;
      return [field.key, fake(field, own, prefixes)];
    });
    return Object.fromEntries(entries);
  };

  const fakeList = (list: List, given: unknown[], names: string[]) => {
    const labels = list.labels?.map((label) => {
      const own = shareOf(names.flatMap((name) => [name, `${name}[${label}]`]));
      return [label, given.map(String).includes(label) ? own : 1 - own];
    });
    if (labels) return Object.fromEntries(labels);
    const items = given.map((item) => {
      const titles = [item, ...Object.values(typeof item === "object" ? (item ?? {}) : {})];
      const own = names.flatMap((name) => titles.map((title) => `${name}[${textOfValue(title)}]`));
      const isValue = textOfValue(item) !== undefined;
      return { value: isValue ? item : fake(list.item, item, own), probability: shareOf(own) };
    });
    return { items, complete: shareOf(names.flatMap((name) => [name, `${name}[]`])) };
  };
  return fake(readSchema(schema), value, [""]) as RecordReply;
}

function fakeField(field: Field, given: unknown, share: number) {
  const answers = field.type === "choice" ? answersTo(field) : [NOT_STATED, RIVALS[field.type]];
  const favourite = given === undefined ? answers[0]! : textOfValue(given) || NOT_STATED;
  const rival = answers.find((answer) => answer !== favourite)!;
  return { [favourite]: share, [rival]: 1 - share };
}
