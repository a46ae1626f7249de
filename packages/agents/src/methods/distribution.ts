import type { Reading } from "@credalgraph/core/text";
import { checkProbabilities, readProbabilities } from "../replies/index.ts";
import type { Method, Numbers } from "./method.ts";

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
  read: (reply, options, material) => stated(readProbabilities(reply, options, material)),
  check: (values, options) => {
    const numbers = values.map((value = 0) => (typeof value === "number" ? value : Number.NaN));
    return stated(checkProbabilities(numbers, options));
  },
};

function stated(reading: Reading<number[]>): Reading<Numbers> {
  return reading.ok ? { ok: true, value: { probabilities: reading.value } } : reading;
}
