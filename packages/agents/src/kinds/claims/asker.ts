import { invalidInput } from "@credalgraph/core/helpers";
import { claimsIn, KINDS } from "@credalgraph/core/kinds";
import { materialOf, promptFor } from "../../ballot/prompt.ts";
import { checkText } from "../../ballot/question.ts";
import { type Asker, checkMembersCanFillIn, choice } from "../asker.ts";
import { readClaimsReply, readReturnedRatings } from "./read-ratings.ts";

const TASK = [
  "The claims are the parts of one answer to the question, in order. Read each in the light of the others.",
  "Give each the probability that the sources support all that it asserts.",
  "What they contradict or do not say is unsupported, even if you know it to be true.",
  'Give "no claim" only to one that asserts nothing, such as a greeting, a heading or an admission of not knowing.',
].join(" ");

/** Each member rates all the claims in one call. */
export const claims: Asker = {
  ...choice,
  choices({ ground }, panel) {
    checkMembersCanFillIn("check claims", panel);
    const { text = "", claims = [], sources } = ground!;
    checkText([text, ...claims, ...sources], "the text and its sources");
    if (!sources.some((source) => source.trim())) {
      throw invalidInput("There is no source, so nothing could be supported. Give at least one.");
    }
    const passage = KINDS.claims.frame({ ground })!.passage!;
    return { candidates: [], descriptions: [], noneOfThese: null, passage, sources: [...sources] };
  },
  ask(ballot, { member, call, rationale }) {
    const claims = claimsIn(ballot.passage!).map(({ text }) => text);
    const sources = ballot.sources!;
    const lists = { sources: numbered("S", sources), claims: numbered("C", claims) };
    const fields = lists.claims.map(({ label }) => `"${label}": <probability>`);
    if (rationale) fields.unshift('"reason": "<a sentence or two on the claims that you doubt>"');
    const format = `Reply with one JSON object and nothing else. Give every claim a number from 0 to 1, or "no claim", in this form:\n{${fields.join(", ")}}`;
    const material = [...materialOf(ballot), ...sources, ballot.passage!.text];
    return member.fillIn!(call, {
      topic: ballot,
      prompt: () => promptFor(ballot, { task: TASK, format, lists }),
      readReply: (reply) => readClaimsReply(reply, claims.length, material, rationale),
      forFunction: { claims, sources },
      readReturned: (returned) => readReturnedRatings(returned, claims.length),
    });
  },
};

function numbered(prefix: string, texts: readonly string[]) {
  return texts.map((text, i) => ({ label: `${prefix}${i + 1}`, text }));
}
