import { InputError } from "@credalgraph/core/internal";
import { JSONParser } from "@streamparser/json";
import { located } from "../files/file-error.ts";
import { invalidJson, isRecord, parseJson } from "../files/json.ts";
import { readLines } from "../files/lines.ts";
import {
  type Columns,
  cellPicker,
  type Entry,
  headersOf,
  positionsOf,
  requireColumns,
} from "./columns.ts";

interface Item {
  place: string;
  value?: unknown;
  fault?: string;
}

/** Streams the objects of a JSON or JSON Lines file, of which `sample` is the start. */
export async function* jsonEntries(
  path: string,
  sample: string,
  columns: Columns,
  onWarning: (message: string) => void,
): AsyncGenerator<Entry> {
  const [questionKey] = headersOf("question", columns) as [string];
  const isList = sample.trimStart().startsWith("[");
  const isLineByLine = !isList && /^\s*\{.*(\}\s*?[\r\n]|[\r\n]+\{|$)/.test(sample);
  const keys = new Set<string>();
  for await (const item of isLineByLine ? lineItems(path) : documentItems(path, isList)) {
    for (const { place, value, fault } of unwrapped(item, questionKey)) {
      // A bare string is a question, and anything else that is no object is a faulty one.
      const fields = isRecord(value) ? value : { [questionKey]: value };
      const names = Object.keys(fields);
      for (const name of names) keys.add(name);
      yield { place, cells: cellPicker(names, columns)(Object.values(fields)), fault };
    }
  }
  if (keys.size > 0) requireColumns([...keys], columns).forEach(onWarning);
}

async function* lineItems(path: string): AsyncGenerator<Item> {
  for await (const { text, number } of readLines(path)) {
    const place = `line ${number}`;
    try {
      yield { place, value: parseJson(text) };
    } catch (error) {
      if (!InputError.isInstance(error)) throw error;
      yield { place, fault: error.message };
    }
  }
}

/** The items of a list, or objects that each take several lines. */
async function* documentItems(path: string, isList: boolean): AsyncGenerator<Item> {
  const parser = new JSONParser({ paths: [isList ? "$.*" : "$"], keepStack: false, separator: "" });
  const ready: Item[] = [];
  let count = 0;
  parser.onValue = ({ value }) => ready.push({ place: `item ${++count}`, value });
  const attempt = (place: string, step: () => void) => {
    try {
      step();
    } catch (error) {
      throw located(place, invalidJson(error));
    }
  };
  for await (const { text, number } of readLines(path)) {
    attempt(`Line ${number}`, () => parser.write(`${text}\n`));
    yield* ready.splice(0);
  }
  attempt("At its end", () => parser.end());
}

/** Opens an object that only holds the list, such as `{ "data": […] }`. */
function unwrapped(item: Item, questionKey: string): Item[] {
  const { value } = item;
  if (!isRecord(value) || positionsOf(questionKey, Object.keys(value)).length > 0) return [item];
  const lists = Object.values(value).filter((each) => Array.isArray(each) && isRecord(each[0]));
  if (lists.length !== 1) return [item];
  return (lists[0] as unknown[]).map((each, i) => ({ place: `item ${i + 1}`, value: each }));
}
