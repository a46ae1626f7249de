// Walks what a member wrote of a record, whether that is a model's reply or a function's result.

import { checkLimit, isProbability, quote } from "@credalgraph/core/helpers";
import type { StatedValue, Statement } from "@credalgraph/core/internal";
import type { Field, List, Part } from "@credalgraph/core/kinds/record";
import {
  COMPLETE,
  fieldsIn,
  isField,
  NOT_STATED,
  nameOfWhole,
  PRESENT,
  SCHEMA_LIMITS,
} from "@credalgraph/core/kinds/record";
import { accept, type Reading, refuse } from "@credalgraph/core/text";
import { Problem, type RecordRequest, readField, type WrittenValue } from "./statement.ts";

/** How to look into what a member wrote. The readers give undefined for a node of another shape. */
export interface Syntax<Node> {
  /** Whether a value with no probability is one that the member is sure of. */
  mayBeSure: boolean;
  under(node: Node, key: string): Node[];
  text(node: Node): string | undefined;
  probability(node: Node): number | undefined;
  values(node: Node): WrittenValue[] | undefined;
  leftOut(name: string): string;
  malformed(part: Field | List): string;
}

/** Reads every field, or gives the first problem. */
export function readFields<Node>(
  { fields, ballot }: RecordRequest,
  record: Node,
  syntax: Syntax<Node>,
): Reading<Statement> {
  const { under, text, values } = syntax;
  const stated = new Map<string, StatedValue[]>();
  const malformed = (part: Field | List) => new Problem(syntax.malformed(part));
  const mayBeSure = ({ isUnchecked }: Part) => syntax.mayBeSure || isUnchecked;
  const sureText = (part: Part, node: Node) => (mayBeSure(part) ? text(node) : undefined);
  const elementsOf = (node: Node): Node[] | undefined =>
    Array.isArray(node) || node instanceof Set ? [...node] : undefined;

  function state(name: string, answers: StatedValue[]): void {
    stated.set(name, answers);
    checkLimit(stated.size, SCHEMA_LIMITS.values, "or more values in the record");
  }

  function readObject(parts: (Field | List)[], holder: Node, prefix: string): void {
    for (const field of parts) {
      const [node, ...more] = under(holder, field.key);
      if (more.length > 0)
        throw new Problem(`You gave ${quote(field.name)} twice; give each field once.`);
      const mayBeLeftOut = field.isUnchecked || (syntax.mayBeSure && prefix && field.isOptional);
      if (node === undefined && !mayBeLeftOut) throw new Problem(syntax.leftOut(field.name));
      if (field.type === "list") readList(field, node, prefix + field.path);
      else readValue(field, node, prefix + field.path);
    }
  }

  function readValue(field: Field, node: Node | undefined, name: string): void {
    const sure = node === undefined ? "" : sureText(field, node);
    const written = sure === undefined ? values(node!) : [[sure, 1] as const];
    if (!written) throw malformed(field);
    state(name, readField(field, written, ballot));
  }

  function readList(list: List, node: Node | undefined, name: string): void {
    const { item, labels } = list;
    const isEmpty =
      node === undefined || /^(?:|null|not stated)$/.test(sureText(list, node) ?? "?");
    const [wrapped, ...more] = isEmpty ? [] : under(node, "items").filter(elementsOf);
    if (more.length > 0) throw malformed(list);
    // A set has only its labels, so no item can be missing from it.
    const complete = labels ? 1 : probabilityUnder(list, wrapped && node, COMPLETE);
    state(nameOfWhole(name), [{ answer: COMPLETE, probability: complete }]);

    const listed = isEmpty ? [] : elementsOf(wrapped ?? node);
    if (listed) checkItems(listed.length, list);
    if (isField(item)) {
      const written = listed?.map((each) => valueOfItem(list, each)) ?? values(node!);
      if (!written) throw malformed(list);
      readValues(list, item, written, name);
    } else if (listed) readItems(list, item, listed, name);
    else throw malformed(list);
  }

  function readItems(list: List, item: Exclude<Part, Field>, listed: Node[], name: string): void {
    let count = 0;
    for (const element of listed) {
      const { value, rated } = unwrap(item, element);
      const probability = probabilityUnder(list, rated, "probability");
      if (probability === 0 || sureText(item, value) === "") continue;
      const place = `${name}[${count++}]`;
      state(place, [{ answer: PRESENT, probability }]);
      if (item.type === "list") readList(item, value, place);
      else if (text(value) !== undefined || elementsOf(value)) throw malformed(list);
      else readObject(fieldsIn(item), value, place);
    }
  }

  function readValues(list: List, item: Field, written: WrittenValue[], name: string): void {
    checkItems(written.length, list);
    let count = 0;
    for (const [value, probability] of written) {
      if (!isProbability(probability))
        throw new Problem(`Give each item of ${quote(list.name)} a probability from 0 to 1.`);
      const contradicts = ([other, p]: WrittenValue) => other === value && p !== probability;
      if (list.labels && written.some(contradicts)) {
        const fault = `You gave ${quote(value)} twice for ${quote(list.name)}`;
        throw new Problem(`${fault}; give each option once.`);
      }
      if (probability === 0 || !(value.trim() || list.holdsNulls)) continue;
      const answer = readField(item, [[value, 1]], ballot)[0]?.answer ?? NOT_STATED;
      if (answer !== NOT_STATED || list.holdsNulls)
        state(`${name}[${count++}]`, [{ answer, probability }]);
    }
  }

  function valueOfItem(list: List, element: Node): WrittenValue {
    const { value, rated } = unwrap(list.item, element);
    if (text(value) !== undefined)
      return [text(value)!, probabilityUnder(list, rated, "probability")];
    // More than one pair would be a value and its rivals, which are not all items.
    const pairs = values(element);
    if (pairs?.length !== 1) throw malformed(list);
    return pairs[0]!;
  }

  /** From `{ value, probability }`, or from an item with `probability` beside its own fields. */
  function unwrap(item: Part, element: Node) {
    const keys = item.type === "object" ? fieldsIn(item).map(({ key }) => key) : [];
    const [value] = under(element, "value");
    // The item may have fields of these names, which then stand within its value.
    const holdsItem = (node: Node) => !keys.length || keys.some((key) => under(node, key).length);
    if (value !== undefined && holdsItem(value)) return { value, rated: element };
    const isRated = under(element, "probability").length > 0 && !keys.includes("probability");
    return { value: element, rated: isRated ? element : undefined };
  }

  /** With no `holder`, it is 1 if the member may be sure. */
  function probabilityUnder(list: List, holder: Node | undefined, key: string): number {
    if (holder === undefined && mayBeSure(list)) return 1;
    const nodes = holder === undefined ? [] : under(holder, key);
    const probability = nodes.length === 1 ? syntax.probability(nodes[0]!) : undefined;
    if (!isProbability(probability)) throw malformed(list);
    return probability;
  }

  try {
    readObject(fields, record, "");
    return accept({ fields: Object.fromEntries(stated) });
  } catch (error) {
    if (error instanceof Problem) return refuse(error.message);
    throw error;
  }
}

/** This fails the member, which if it were asked again might cut its list short. */
function checkItems(count: number, { name }: List): void {
  checkLimit(count, SCHEMA_LIMITS.items, `items in ${quote(name)}`);
}
