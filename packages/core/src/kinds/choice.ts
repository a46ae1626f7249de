import { type Kind, oneItem } from "./kind.ts";

/** Picks one of the candidates that the caller lists. */
export const choice: Kind = oneItem;
