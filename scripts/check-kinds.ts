// Checks that only a kind's own modules, stored formats' readers and renderers look at what marks a
// kind of question. All other code must work for any kind.
import { readdirSync, readFileSync } from "node:fs";

const MARKS =
  "schema|verify|verifying|compare|swapped|scale|passAt|rubric|openEnded|fields|ground|passage|claims";
const KINDS = "choice|openEnded|verify|score|compare|record|claims";
const LOOKS_AT_A_KIND = new RegExp(
  [
    String.raw`(?<!\.)\.(?:${MARKS})\b(?!\()`,
    String.raw`(?:const |\()\{[^{}()]*(?<![\w.])(?:${MARKS})\b[^{}()]*\}(?: =|: |\) =>)`,
    `"(?:${MARKS})" in `,
    `(?:kind [!=]== |case )"(?:${KINDS})"`,
    String.raw`\b(?:KINDS|ASKERS)\.(?:${KINDS})\b`,
  ].join("|"),
  "g",
);

const ALLOWED = {
  "the kinds' modules": [/\/src\/kinds\//, /core\/src\/question\//, /agents\/src\/testing\//],
  "the public ways to ask for a kind": [
    /create-panel\.ts$/,
    /(?:openai\/request|mcp\/tools)\.ts$/,
    /cli\/src\/(?:settings\/schema|commands\/(?:ask|batch)\/\w+)\.ts$/,
  ],
  readers: [
    /ballot\/stored\.ts$/,
    /calibrate\/seen\.ts$/,
    /runs\/src\/questions\/(?:question|question-file|record-labels)\.ts$/,
  ],
  renderers: [/verdict\/explain/, /eval\/src\/report\//, /commands\/.*\/(?:show|describe)-/],
  "code that uses these words for other things": [
    /agents\/src\/(?:replies|decisions)\//,
    /packages\/local\//,
    /batch\/plan\.ts$/,
    /middleware\/parse-args\.ts$/,
  ],
};

const folders = [...readdirSync("packages").map((name) => `packages/${name}/src`), "apps/cli/src"];
const files = folders.flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
);

for (const file of files.filter((name) => name.endsWith(".ts"))) {
  const path = file.replaceAll("\\", "/");
  if (
    /\.test(-d)?\.ts$/.test(path) ||
    Object.values(ALLOWED)
      .flat()
      .some((place) => place.test(path))
  )
    continue;
  const code = readFileSync(file, "utf8").replace(/\/\*[\s\S]*?\*\/|(?<!:)\/\/.*/g, "");
  for (const [found] of code.matchAll(LOOKS_AT_A_KIND)) {
    console.error(`${path} looks at a question's kind, in \`${found}\`. Ask the kind's module.`);
    process.exitCode = 1;
  }
}
