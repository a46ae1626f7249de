import type { Reading } from "@credalgraph/core/text";
import { choose } from "./choose.ts";
import { copiedFrom, type Material, QUOTED, written } from "./material.ts";
import { parseReply } from "./syntax/document.ts";
import { type Fields, isFields, isText, outside, type Value } from "./syntax/value.ts";

/** How to find and read the object that a reply was to hold. */
interface ObjectReader<T> {
  isWanted(object: Fields): boolean;
  /** `wrappers` are the keys that it stands under. */
  read(object: Fields, wrappers: string[]): Reading<T>;
  isSame?(a: T, b: T): boolean;
}

/** The object that a reply stands by, however it is wrapped. It may not be a quote of the material. */
export function readObject<T>(
  reply: string,
  material: Material,
  { isWanted, read, isSame }: ObjectReader<T>,
): Reading<T> | undefined {
  const parsed = parseReply(reply);
  if (!parsed.ok) return parsed;
  const { text, blocks, isAll } = parsed.value;
  const isCopied = copiedFrom(material);
  // "Total: 5" above "1 item" has the tokens of an honest {"total": {"5": 1}}.
  const holdsJson = material.some((each) => each.includes("{"));
  const attempts = blocks.flatMap((block) => {
    const readingsIn = (value: Value, wrappers: string[]): Reading<T>[] => {
      if (isText(value)) return [];
      if (!isFields(value)) return value.flatMap((item) => readingsIn(item, wrappers));
      if (!isWanted(value))
        return value.fields.flatMap(([key, inner]) => readingsIn(inner, [...wrappers, key]));
      const isQuote = (holdsJson || !isAll(block)) && isCopied(written(value));
      return [isQuote ? QUOTED : read(value, wrappers)];
    };
    return readingsIn(block.value, []).map((reading) => ({ ...block, reading }));
  });
  return choose(attempts, outside(text, blocks), isSame);
}
