import { invalidOptions, invalidQuestions } from "../../errors.ts";
import { checkCosts } from "../../gate/costs.ts";
import type { Outcome } from "../../gate/ruling.ts";
import { isBlank, isObject } from "../../json.ts";
import type { Grounding } from "../../question/spec.ts";
import { isUsable, type Report, type UsableReport } from "../../reports/report.ts";
import type { Item } from "../../verdict/items.ts";
import type { Poll } from "../../verdict/poll.ts";
import type { ClaimAnswer, Verdict } from "../../verdict/verdict.ts";
import { cellText, choice, type Filter, type Kind } from "../kind.ts";
import { statedIn, supportFor } from "../record/stated.ts";
import { gravestOutcome, groundsOfWhole, reportsOnItem } from "../whole.ts";
import { LABEL_FORMS, labelOf, readUnsupported } from "./labels.ts";
import { claimName, claimsIn, keepClaims, passageOf } from "./passage.ts";

const FILTER: Filter = {
  scope: "claims",
  passes: "supported",
  fails: "unsupported",
  neutral: "no claim",
};
const CLAIM_ANSWERS = [FILTER.passes, FILTER.fails, FILTER.neutral];

/** Checks a text against its sources. Each claim is an item, named by its number. */
export const claims: Kind = {
  ...choice,
  inputs: ["ground"],
  cells: { ground: { spansColumns: true, read: (_, parsed) => groundingIn(parsed) } },
  defaultQuestion: "What do the sources say?",
  isMarked: ({ passage }) => passage !== undefined,
  frame: ({ ground }) => ({ candidates: [], passage: passageOf(ground!) }),
  items: ({ passage, members }) =>
    passage!.spans.map((_, i) => ({ name: claimName(i), poll: claimPoll(members, claimName(i)) })),
  assemble: assembleClaims,
  split: ({ claims }) => claims!.map(({ verdict }, i) => ({ name: claimName(i), poll: verdict })),
  scope: () => FILTER.scope,
  filter: FILTER,

  checkOptions(_, { costs, profile }) {
    checkCosts(costs, { candidates: [] });
    if (profile?.tolerance)
      throw invalidOptions("The profile's tolerance is for a scale. Use another profile.");
  },

  subject: ({ ground }) =>
    ground ? [JSON.stringify([ground.claims ?? ground.text, ground.sources])] : [],
  describe: ({ ground, passage }) => [
    ...(ground?.sources ?? []).map((source, i) => `Source ${i + 1}: ${source}`),
    claimsIn(passage!)
      .map(({ text }, i) => `Claim ${claimName(i)}: ${text}`)
      .join("\n"),
    LABEL_FORMS,
  ],
  itemTexts: ({ passage }) => claimsIn(passage!).map(({ text }) => text),

  readLabel: ({ passage }, written, code) => labelOf(readUnsupported(passage!, written, code)),
  labelsByItem({ passage, members = [] }, label) {
    const unsupported = readUnsupported(passage!, label, "invalid-run");
    const answerTo = (name: string) => {
      if (unsupported.includes(Number(name))) return FILTER.fails;
      // Both other answers keep a claim, so a label need not tell them apart.
      return isNoClaim(members, name) ? FILTER.neutral : FILTER.passes;
    };
    return new Map(passage!.spans.map((_, i) => [claimName(i), answerTo(claimName(i))]));
  },
  completeReview({ passage, claims }, given) {
    const accepted = claims!.map(({ verdict }) => verdict.answer);
    return labelOf(readUnsupported(passage!, given, "invalid-answer", accepted));
  },
};

function assembleClaims(poll: Poll, items: Item<Verdict>[]): Verdict {
  const passage = poll.passage!;
  const verdicts = items.map((item) => item.poll);
  const outcome = outcomeOf(verdicts);
  const isKept = ({ status, answer }: Verdict) => status === "accept" && answer !== FILTER.fails;
  return {
    ...outcome,
    claims: claimsIn(passage).map((claim, i) => ({
      ...claim,
      verdict: verdicts[i] as Verdict<ClaimAnswer>,
    })),
    kept: keepClaims(passage, (i) => isKept(verdicts[i]!)),
    unsure: items.filter((item) => item.poll.status !== "accept").map(({ name }) => name),
    ...groundsOfWhole(poll, verdicts, outcome),
    passage,
  };
}

/** One unsupported claim settles the whole, however unsure the panel is of the others. */
function outcomeOf(verdicts: readonly Verdict[]): Outcome {
  const has = (answer: string) => verdicts.some((verdict) => verdict.answer === answer);
  const unsure = verdicts.filter(({ status }) => status !== "accept");
  if (unsure.length > 0 && !has(FILTER.fails)) return gravestOutcome(unsure);
  const answer = [FILTER.fails, FILTER.passes].find(has) ?? FILTER.neutral;
  return { status: "accept", reason: "confident", answer };
}

function claimPoll(reports: readonly Report[], name: string): Poll {
  // It replied, and may have left out the very claim that it doubts, so no quorum excuses it.
  const members = reportsOnItem(reports, (report) => statedOf(report, name)).map(
    (report): Report =>
      report.status === "failed" && report.error?.code === "invalid-reply"
        ? { id: report.id, status: "skipped" }
        : report,
  );
  return { candidates: [...CLAIM_ANSWERS], noneOfThese: null, members };
}

function statedOf(report: UsableReport, name: string): number[] {
  return CLAIM_ANSWERS.map((answer) => supportFor(answer, statedIn(report, name)));
}

function isNoClaim(members: readonly Report[], name: string): boolean {
  const chances = members.filter(isUsable).map((report) => statedOf(report, name).at(-1)!);
  return chances.length > 0 && chances.every((chance) => chance > 0.5);
}

/** From a column of text and then those of its sources, or from one that holds `{text, sources}`. */
function groundingIn(held: unknown): Grounding {
  const cells = isObject(held) ? [held.claims ?? held.text, held.sources] : held;
  if (!Array.isArray(cells) || cells.length < 2) {
    const message = "Give a text and its sources: --column ground=TEXT --column ground=SOURCES.";
    throw invalidQuestions(message);
  }
  const [text, ...sources] = cells;
  const texts = (list: unknown[]) => list.flatMap((each) => (isBlank(each) ? [] : cellText(each)));
  return {
    ...(Array.isArray(text) ? { claims: texts(text) } : { text: texts([text]).join("") }),
    sources: texts(sources.flat()),
  };
}
