import { InputError, printable, quote, seededRandom, shuffled } from "@credalgraph/core/helpers";
import type { Settings } from "../options.ts";
import type { Dataset, Item } from "./read-dataset.ts";

/** A seeded sample of the questions that qualify. A larger `size` only adds to it. */
export function sampleOf(
  dataset: Dataset,
  { size, seed }: Settings,
  qualifies: (item: Item) => boolean = () => true,
): Dataset {
  const items = shuffled(dataset.items, seededRandom(`sample ${seed}`)).filter(qualifies);
  return { ...dataset, items: items.slice(0, size) };
}

export function requireAnswers({ path, items }: Dataset): void {
  const bare = items.find(({ answers }) => answers.length === 0);
  if (!bare) return;
  throw new InputError(
    "no-labels",
    `In ${printable(path)}, question ${quote(bare.id)} has no right answer. Give each "answer" or "answers".`,
  );
}

/** The true distribution over an item's answers. Without one given, they are equally likely. */
export function referenceOf({ answers, probabilities }: Item): number[] {
  return probabilities ?? answers.map(() => 1 / answers.length);
}
