// Walks what a member wrote of a record, whether that is a model's reply or a function's result.

import { checkLimit, quote } from "@credalgraph/core/helpers";
import type { StatedValue } from "@credalgraph/core/internal";
import type { Field, List, Part } from "@credalgraph/core/kinds/record";
import {
  COMPLETE,
  fieldsIn,
  holdsNulls,
  isField,
  keyOf,
  labelsOf,
  NOT_STATED,
  nameOfWhole,
  PRESENT,
  SCHEMA_LIMITS,
} from "@credalgraph/core/kinds/record";
import { accept, type Reading, refuse } from "@credalgraph/core/text";
import type { Ballot } from "../../ballot/ballot.ts";
import { type RecordRequest, readField, type WrittenValue } from "./statement.ts";

/** How to look into what a member wrote. The readers give undefined for a node of another shape. */
export interface Syntax<Node> {
  /** Whether a value with no probability is one that the member is sure of. */
  mayBeSure: boolean;
  under(node: Node, key: string): Node[];
  elements(node: Node): Node[] | undefined;
  text(node: Node): string | undefined;
  probability(node: Node): number | undefined;
  values(node: Node): WrittenValue[] | undefined;
  leftOut(name: string): string;
  malformed(part: Field | List): string;
}

/** What the member is to do better. Undefined if all was read. */
type Problem = string | undefined;

/** Reads every field, or gives the first problem. */
export function readFields<Node>(
  { fields, ballot }: RecordRequest,
  record: Node,
  syntax: Syntax<Node>,
): Reading<Record<string, StatedValue[]>> {
  const reader = new FieldReader(ballot, syntax);
  const problem = reader.readObject(fields, record, "");
  return problem ? refuse(problem) : accept(Object.fromEntries(reader.stated));
}

class FieldReader<Node> {
  readonly stated = new Map<string, StatedValue[]>();
  readonly #ballot: Ballot;
  readonly #syntax: Syntax<Node>;

  constructor(ballot: Ballot, syntax: Syntax<Node>) {
    this.#ballot = ballot;
    this.#syntax = syntax;
  }

  readObject(fields: (Field | List)[], holder: Node, prefix: string): Problem {
    const { under, leftOut, mayBeSure } = this.#syntax;
    for (const field of fields) {
      const [node, ...more] = under(holder, keyOf(field));
      if (more.length > 0) return `You gave ${quote(field.name)} twice; give each field once.`;
      const mayBeLeftOut = field.isUnchecked || (mayBeSure && prefix && field.isOptional);
      if (node === undefined && !mayBeLeftOut) return leftOut(field.name);
      const name = prefix + field.path;
      const problem =
        field.type === "list"
          ? this.#readList(field, node, name)
          : this.#readField(field, node, name);
      if (problem) return problem;
    }
    return undefined;
  }

  #readField(field: Field, node: Node | undefined, name: string): Problem {
    const sure = node === undefined ? "" : this.#sureText(field, node);
    const written = sure === undefined ? this.#syntax.values(node!) : [[sure, 1] as const];
    if (!written) return this.#syntax.malformed(field);
    const stated = readField(field, written, this.#ballot);
    if (!stated.ok) return stated.problem;
    this.#set(name, stated.value);
    return undefined;
  }

  #readList(list: List, node: Node | undefined, name: string): Problem {
    const { under, elements, text, values, malformed } = this.#syntax;
    const isEmpty =
      node === undefined || /^(?:|null|not stated)$/.test(this.#sureText(list, node) ?? "?");
    const [wrapped, ...more] = isEmpty ? [] : under(node, "items").filter(elements);
    const listed = isEmpty ? [] : elements(wrapped ?? node);
    // A set has only its labels, so no item can be missing from it.
    const complete = labelsOf(list) ? 1 : this.#probabilityUnder(list, wrapped && node, COMPLETE);
    if (complete === undefined || more.length > 0) return malformed(list);
    this.#set(nameOfWhole(name), [{ answer: COMPLETE, probability: complete }]);

    const { item } = list;
    if (listed) checkItems(listed.length, list);
    if (isField(item)) {
      const written = listed?.map((each) => this.#valuesOfItem(item, each)) ?? [values(node!)];
      if (!written.every((each) => each !== undefined)) return malformed(list);
      return this.#readValues(list, item, written.flat(), name);
    }
    if (!listed) return malformed(list);
    let count = 0;
    for (const element of listed) {
      const { value, probability } = this.#unwrap(item, element);
      if (probability === undefined) return malformed(list);
      if (probability === 0 || this.#sureText(item, value) === "") continue;
      const isObject = text(value) === undefined && !elements(value);
      if (item.type === "object" && !isObject) return malformed(list);
      const place = `${name}[${count++}]`;
      this.#set(place, [{ answer: PRESENT, probability }]);
      const problem =
        item.type === "list"
          ? this.#readList(item, value, place)
          : this.readObject(fieldsIn(item), value, place);
      if (problem) return problem;
    }
    return undefined;
  }

  #readValues(list: List, item: Field, written: WrittenValue[], name: string): Problem {
    checkItems(written.length, list);
    let count = 0;
    for (const [text, probability] of written) {
      if (!isProbability(probability))
        return `Give each item of ${quote(list.name)} a probability from 0 to 1.`;
      if (
        labelsOf(list) &&
        written.some(([other, chance]) => other === text && chance !== probability)
      )
        return `You gave ${quote(text)} twice for ${quote(list.name)}; give each option once.`;
      if (probability === 0 || !(text.trim() || holdsNulls(list))) continue;
      const stated = readField(item, [[text, 1]], this.#ballot);
      if (!stated.ok) return stated.problem;
      const answer = stated.value[0]?.answer ?? NOT_STATED;
      if (answer !== NOT_STATED || holdsNulls(list))
        this.#set(`${name}[${count++}]`, [{ answer, probability }]);
    }
    return undefined;
  }

  #valuesOfItem(item: Field, element: Node): WrittenValue[] | undefined {
    const { value, probability } = this.#unwrap(item, element);
    const text = this.#syntax.text(value);
    if (text !== undefined) return probability === undefined ? undefined : [[text, probability]];
    // More than one pair would be a value and its rivals, which are not all items.
    const pairs = this.#syntax.values(element);
    return pairs?.length === 1 ? pairs : undefined;
  }

  /** From `{ value, probability }`, or from an item with `probability` beside its own fields. */
  #unwrap(item: Part, element: Node) {
    const { under } = this.#syntax;
    const keys = item.type === "object" ? fieldsIn(item).map(keyOf) : [];
    const [value] = under(element, "value");
    // The item may have fields of these names, which then stand within its value.
    const isWrapped =
      value !== undefined &&
      (keys.length === 0 || keys.some((key) => under(value, key).length > 0));
    const isRated =
      isWrapped || (under(element, "probability").length > 0 && !keys.includes("probability"));
    return {
      value: isWrapped ? value : element,
      probability: this.#probabilityUnder(item, isRated ? element : undefined, "probability"),
    };
  }

  /** With no `holder`, it is 1 if the member may be sure. */
  #probabilityUnder(part: Part, holder: Node | undefined, key: string): number | undefined {
    if (holder === undefined) return this.#mayBeSure(part) ? 1 : undefined;
    const [node, ...more] = this.#syntax.under(holder, key);
    const stated =
      node === undefined || more.length > 0 ? undefined : this.#syntax.probability(node);
    return stated !== undefined && isProbability(stated) ? stated : undefined;
  }

  #sureText(part: Part, node: Node): string | undefined {
    return this.#mayBeSure(part) ? this.#syntax.text(node) : undefined;
  }

  #mayBeSure({ isUnchecked }: Part): boolean {
    return this.#syntax.mayBeSure || isUnchecked === true;
  }

  #set(name: string, stated: StatedValue[]): void {
    this.stated.set(name, stated);
    checkLimit(this.stated.size, SCHEMA_LIMITS.values, "or more values in the record");
  }
}

/** This fails the member, which if it were asked again might cut its list short. */
function checkItems(count: number, { name }: List): void {
  checkLimit(count, SCHEMA_LIMITS.items, `items in ${quote(name)}`);
}

function isProbability(value: number): boolean {
  return value >= 0 && value <= 1;
}
