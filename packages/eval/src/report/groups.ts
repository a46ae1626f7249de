import { quote } from "@credalgraph/core/helpers";
import type { GroupScores } from "../evaluate/group-scores.ts";
import { counted, percent, ratio, whole } from "../format.ts";

export function groupSentences(scores: GroupScores): string[] {
  const { total, unaided, stopped, checked, accepted, wrong } = scores;
  const stops = stopped.map(({ gate, groups }) => `${whole(groups)} at ${quote(gate)}`);
  return [
    `${whole(unaided)} of ${counted(total, "group")} went through unaided (${percent(unaided / total)}).`,
    stops.length > 0 && `The others first stopped: ${stops.join(", ")}.`,
    checked === 0
      ? "No group is fully labelled, so wrong ones cannot be counted."
      : `Of ${counted(checked, "fully labelled group")}, ${whole(accepted)} had an answer accepted, and ${whole(wrong)} of those a wrong one (${percent(ratio(wrong, accepted))}).`,
  ].filter((sentence) => typeof sentence === "string");
}
