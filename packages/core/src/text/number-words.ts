const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const POWERS = { trillion: 12, billion: 9, million: 6, thousand: 3, hundred: 2 };
const SCALED = new RegExp(String.raw`(?<=\d) (${Object.keys(POWERS).join("|")})\b`, "i");

/** "21" for "twenty-one", and "1.5e6" for "1.5 million". Any other text stays as it is. */
export function inFigures(text: string): string {
  const scaled = text.replace(SCALED, (_, word) => `e${POWERS[word.toLowerCase() as "hundred"]}`);
  const [, minus, words, percent] = /^(minus |negative )?([a-z -]+)(%?)$/i.exec(text) ?? [];
  const value = words && wordsValue(words.toLowerCase().split(/ and |[ -]/));
  return typeof value === "number" ? `${minus ? "-" : ""}${value}${percent}` : scaled;
}

/** Undefined unless the words make one number: "nine eleven" and "one two" do not. */
function wordsValue(words: string[]): number | undefined {
  for (const [name, power] of Object.entries(POWERS)) {
    const at = words.indexOf(name);
    if (at < 0) continue;
    const times = at === 1 && words[0] === "a" ? 1 : wordsValue(words.slice(0, at));
    const rest = at === words.length - 1 ? 0 : wordsValue(words.slice(at + 1));
    const fits = times && times < 1000 && rest !== undefined && rest < 10 ** power;
    return fits ? times * 10 ** power + rest : undefined;
  }
  const [first = "", second, ...more] = words;
  const [tens, ones] = [TENS.indexOf(first), SMALL.indexOf(second ?? first)];
  if (tens < 0) return second === undefined && ones >= 0 ? ones : undefined;
  if (second === undefined) return 20 + 10 * tens;
  return ones > 0 && ones < 10 && more.length === 0 ? 20 + 10 * tens + ones : undefined;
}
