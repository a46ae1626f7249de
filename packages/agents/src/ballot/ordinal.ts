/** Words that name a level, from the low end to the high one. */
const LEVELS = [
  /^(?:none|never|trivial|minimal|negligible|terrible|awful|lowest|worst)$/,
  /^(?:low|minor|mild|small|easy|weak|cold|poor|bad|worse|rarely|seldom|beginner|negative|disagree|(?:dis|un)satisfied|unlikely|unhelpful)$/,
  /^(?:medium|moderate|normal|average|fair|ok|okay|neutral|neither|mixed|same|warm|sometimes|intermediate)$/,
  /^(?:high|major|severe|large|hard|strong|hot|good|better|often|usually|advanced|positive|agree|satisfied|likely|helpful)$/,
  /^(?:urgent|critical|extreme|always|great|excellent|expert|highest|best)$/,
];
/** "4", "4 stars", "$10–20" and "Level 4". */
const NUMBERED = /^(?:(?:level|grade|stage|tier|score) |[<>≤≥$€£] ?)?([-+]?\d+(?:\.\d+)?)/i;
const MOST_WORDS = 4;

/** Whether candidates are listed as a scale: most are numbers or words of degree, and in order. */
export function looksLikeScale(candidates: readonly string[]): boolean {
  return [numberOf, levelOf].some((rankOf) => {
    const ranks = candidates.flatMap((name) => rankOf(name) ?? []);
    const steps = new Set(ranks.slice(1).map((rank, at) => Math.sign(rank - ranks[at]!)));
    const areMost = ranks.length > 2 && ranks.length > candidates.length / 2;
    return areMost && steps.has(1) !== steps.has(-1);
  });
}

function numberOf(name: string): number | undefined {
  const number = NUMBERED.exec(name)?.[1];
  return number === undefined ? undefined : Number(number);
}

function levelOf(name: string): number | undefined {
  const words = name.toLowerCase().split(/[\s_-]+/, MOST_WORDS + 1);
  if (words.length > MOST_WORDS) return undefined;
  return words.map((word) => LEVELS.findIndex((level) => level.test(word))).find((at) => at >= 0);
}
