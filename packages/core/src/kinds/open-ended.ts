import { type Kind, oneItem } from "./kind.ts";

/** A choice among answers that the members propose. */
export const openEnded: Kind = {
  ...oneItem,
  isMarked: (spec) => spec.openEnded === true,
  isProposed: true,
};
