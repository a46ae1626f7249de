import { exceeds, sum } from "@credalgraph/core/helpers";
import { accept, refuse } from "@credalgraph/core/text";
import { POINT } from "../replies/claims/tabulate.ts";
import { type Method, SUM_TOLERANCE } from "./method.ts";

/** De Finetti's betting prices (the paper's algorithm 1). Prices that no one can exploit are probabilities. */
export const distribution: Method = {
  name: "distribution",
  task: [
    "Exactly one of the candidates is the right answer to the question.",
    "For each there is a ticket that pays 1 if it is right, and nothing otherwise.",
    "Set each ticket's fair price: an opponent will choose whether to buy it from you or sell it to you at that price.",
    "You lose for certain unless every price is between 0 and 1 and the prices sum to 1.",
  ].join(" "),
  placeholder: "<price>",
  wanted: POINT,
  ifLeftOut: 0,
  complete(stated, options) {
    const amounts = options.map((_, at) => stated[at] ?? { value: 0, plain: true });
    const percentages = amounts.map(({ value, plain }) => (plain ? value / 100 : value));
    const asWritten = amounts.map(({ value }) => value);
    const values = !sumsToOne(asWritten) && sumsToOne(percentages) ? percentages : asWritten;

    // An omitted option has probability 0 only if the others leave nothing for it.
    const omitted = options.find((_, at) => !stated[at]);
    if (omitted && exceeds(1, sum(values))) {
      return refuse(`You gave no probability for ${omitted.label}; cover every option.`);
    }
    const invalid = values.findIndex((value) => !Number.isFinite(value) || value < 0 || value > 1);
    if (invalid >= 0) {
      return refuse(`The probability of ${options[invalid]!.label} must be a number from 0 to 1.`);
    }
    const total = sum(values);
    if (!sumsToOne(values)) {
      return refuse(`Your probabilities sum to ${Number(total.toFixed(4))}; they must sum to 1.`);
    }
    return accept(values.map((value) => (Math.abs(total - 1) < 1e-12 ? value : value / total)));
  },
  check: (probabilities) => accept({ probabilities }),
};

function sumsToOne(values: readonly number[]): boolean {
  return !exceeds(Math.abs(sum(values) - 1), SUM_TOLERANCE);
}
