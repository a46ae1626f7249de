import { accept, excerpt, narrow, type Reading, refuse } from "@credalgraph/core/text";
import { choose } from "./choose.ts";
import { copiedFrom, type Material, QUOTED, written } from "./material.ts";
import { indexOptions, type Option, type OptionIndex } from "./options.ts";
import { parseReply } from "./syntax/document.ts";
import { isText, outside, type Value, valuesAt } from "./syntax/value.ts";

const FORM = 'Send one JSON object whose "groups" is a list of lists of labels.';

/** The sets of options that a model takes to mean the same, as indexes in ascending order. */
export function readGroups(
  reply: string,
  options: readonly Option[],
  material: Material = [],
): Reading<number[][]> {
  const parsed = parseReply(reply, narrow);
  if (!parsed.ok) return parsed;
  const { text, blocks, isAll } = parsed.value;
  const offer = indexOptions(options);
  const isCopied = copiedFrom(material);
  const attempts = blocks.flatMap((block) => {
    const { value } = block;
    const isBareList = Array.isArray(value) && (isAll(block) || Array.isArray(value[0]));
    const lists = isBareList ? [value] : valuesAt(value, /^groups$/i);
    return lists.map((list) => {
      // A reply that is only its JSON quotes nothing unless the key is copied too.
      const isQuote = written(list) !== "" && isCopied(written(isAll(block) ? value : list));
      return { ...block, reading: isQuote ? QUOTED : groupsOf(list, offer) };
    });
  });
  return choose(attempts, outside(text, blocks)) ?? refuse(FORM);
}

function groupsOf(list: Value, offer: OptionIndex): Reading<number[][]> {
  if (!Array.isArray(list)) return refuse(FORM);
  const taken = new Set<number>();
  const groups: number[][] = [];
  for (const names of list) {
    if (!Array.isArray(names) || !names.every(isText)) return refuse(FORM);
    const group: number[] = [];
    for (const name of names) {
      const index = offer.find(name);
      if (typeof index !== "number")
        return refuse(`${excerpt(name)} is not one of the labels given.`);
      if (taken.has(index))
        return refuse(`${excerpt(name)} appears twice; use each label once at most.`);
      taken.add(index);
      group.push(index);
    }
    if (group.length > 0) groups.push(group.sort((a, b) => a - b));
  }
  return accept(groups.sort((a, b) => a[0]! - b[0]!));
}
