import { isObject, messageOf, quoteSome } from "@credalgraph/core/helpers";
import { documentItems, parseJson, withExactNumbers } from "../files/json.ts";
import { readLines } from "../files/lines.ts";
import type { TextFile } from "../files/text.ts";
import { type Columns, hasColumn, headersOf, type Records } from "./columns.ts";

/** The usual keys of an object that only holds the list. */
const WRAPPERS = /^(?:data|examples|items|questions|records|results|rows)$/i;
const DEEPEST_LIST = 16;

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
    const items = isLineByLine ? lineItems(file) : documentItems(file, isList, withExactNumbers);
    for await (const item of items) {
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
      yield { place, value: parseJson(withExactNumbers(text)) };
    } catch (error) {
      yield { place, fault: messageOf(error) };
    }
  }
}

/** Opens an object that holds the list of questions at any depth, such as `{ "data": […] }`. */
function unwrapped(item: Item, questionKey: string): Item[] {
  const isQuestion = (each: unknown) => isObject(each) && hasColumn(questionKey, Object.keys(each));
  const { value } = item;
  if (!isObject(value) || questionKey in value || isQuestion(value)) return [item];
  const all = listsIn(value, []);
  const asking = all.filter(({ list }) => list.some(isQuestion));
  if (asking.length > 1) {
    const paths = asking.map(({ path }) => path);
    const fault = `The lists ${quoteSome(paths, 4)} each hold questions. Keep one.`;
    return [{ place: item.place, fault }];
  }
  // Opening a usual wrapper lets the error name the columns of its rows.
  const [only, ...others] =
    asking.length > 0 ? asking : all.filter(({ path }) => WRAPPERS.test(path));
  if (!only || others.length > 0) return [item];
  return only.list.map((each, i) => ({ place: `item ${i + 1}`, value: each }));
}

function listsIn(value: unknown, keys: string[]): { path: string; list: unknown[] }[] {
  if (Array.isArray(value))
    return isObject(value[0]) ? [{ path: keys.join("."), list: value }] : [];
  if (!isObject(value) || keys.length === DEEPEST_LIST) return [];
  return Object.entries(value).flatMap(([key, inner]) => listsIn(inner, [...keys, key]));
}
