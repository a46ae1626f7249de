import type { KeptScore } from "../evaluate/kept-scores.ts";
import { counted, percent, ratio, whole } from "../format.ts";
import type { Table } from "./page.ts";

const errorOf = ({ accepted, errors }: KeptScore["whole"]) => percent(ratio(errors, accepted));

/** In place of the headline's first sentence, for a run of claims. */
export function keptHeadline({ share, partly, whole: all }: KeptScore, answers: number): string {
  const some = `The gate kept ${percent(share)} of the claims, in ${whole(partly.accepted)} of ${counted(answers, "answer")}`;
  if (partly.accepted === 0) return `${some}.`;
  const wrong = all.accepted > 0 ? `, and ${errorOf(all)} of those were not` : "";
  return `${some}, and ${errorOf(partly)} of those kept an unsupported one. It found ${whole(all.accepted)} supported whole${wrong}.`;
}

export function keptTable(scores: readonly KeptScore[]): Table {
  return {
    columns: ["System", "Claims kept", "Answers with one", "Error", "Supported whole", "Error"],
    rows: scores.map((score) => [
      score.name,
      percent(score.share),
      ...[score.partly, score.whole].flatMap((count) => [whole(count.accepted), errorOf(count)]),
    ]),
    caption:
      "An error is an answer that keeps an unsupported claim. Elsewhere, coverage and error count answers with a kept claim, while accuracy, AURC and every comparison judge whether an answer is supported whole.",
  };
}
