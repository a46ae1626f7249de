import { InputError, isObject } from "@credalgraph/core/helpers";
import { documentItems, parseJson } from "../files/json.ts";
import { readLines } from "../files/lines.ts";
import type { TextFile } from "../files/text.ts";
import { type Columns, hasColumn, headersOf, type Records } from "./columns.ts";

/** The usual keys of an object that only holds the list. */
const WRAPPERS = /^(?:data|examples|items|questions|records|results|rows)$/i;

interface Item {
  place: string;
  value?: unknown;
  fault?: string;
}

/** The objects of a JSON or JSON Lines file, of which `sample` is the start. */
export function jsonRecords(file: TextFile, sample: string, columns: Columns): Records {
  const [questionKey = "question"] = headersOf("question", columns);
  const isList = sample.trimStart().startsWith("[");
  const isLineByLine = !isList && /^\s*\{.*(\}\s*?[\r\n]|[\r\n]+\{|$)/.test(sample);
  return async function* () {
    for await (const item of isLineByLine ? lineItems(file) : documentItems(file, isList)) {
      for (const { place, value, fault } of unwrapped(item, questionKey)) {
        // A bare string is a question, and anything else that is no object is a faulty one.
        const fields = isObject(value) ? value : fault ? {} : { [questionKey]: value };
        yield { place, names: Object.keys(fields), values: Object.values(fields), fault };
      }
    }
  };
}

async function* lineItems(file: TextFile): AsyncGenerator<Item> {
  for await (const { text, number } of readLines(file)) {
    const place = `line ${number}`;
    try {
      yield { place, value: parseJson(text) };
    } catch (error) {
      if (!InputError.isInstance(error)) throw error;
      yield { place, fault: error.message };
    }
  }
}

/** Opens an object that holds the list of questions, such as `{ "data": […] }`. */
function unwrapped(item: Item, questionKey: string): Item[] {
  const isQuestion = (each: unknown) => isObject(each) && hasColumn(questionKey, Object.keys(each));
  const { value } = item;
  if (!isObject(value) || questionKey in value || isQuestion(value)) return [item];
  const lists = Object.entries(value).flatMap(([key, list]) => {
    if (!Array.isArray(list) || !isObject(list[0])) return [];
    return WRAPPERS.test(key) || list.some(isQuestion) ? [list] : [];
  });
  if (lists.length !== 1) return [item];
  return lists[0]!.map((each, i) => ({ place: `item ${i + 1}`, value: each }));
}
