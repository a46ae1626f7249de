import { readdirSync, readFileSync } from "node:fs";

const HEAD = /^(?:declare \w+|interface|type) ([\w$]+)/;
/** A name that is neither a property's key nor inside a string. */
const REFERENCE = /"[^"]*"|(?<![\w$.])[\w$]+(?![\w$]|\??:| in )/g;

/**
 * The built package's declarations of these names. A private type that one of them uses is written
 * out in «its place», so changing its shape shows here, and renaming it does not.
 */
export function exportedDeclarations(exported: Set<string>): string[] {
  const files = readdirSync("dist")
    .filter((name) => name.endsWith(".d.ts"))
    .map(declarationsIn);
  const everywhere = new Map(files.flatMap((file) => [...file]));
  return files
    .flatMap((file) => {
      const expand = (text: string, seen: Set<string>): string =>
        text.replace(REFERENCE, (name) => {
          const declaration = file.get(name) ?? everywhere.get(name);
          if (!declaration || exported.has(plain(name))) return plain(name);
          if (seen.has(name)) return "«as above»";
          const body = expand(declaration.replace(HEAD, ""), seen.add(name));
          return `«${body
            .replace(/^ [=:]|;$/g, "")
            .replace(/\s+/g, " ")
            .trim()}»`;
        });
      const listed = [...file].filter(([name]) => exported.has(plain(name)));
      return listed.map(([, text]) => expand(text, new Set()));
    })
    .sort();
}

function declarationsIn(file: string): Map<string, string> {
  const statements = readFileSync(`dist/${file}`, "utf8")
    .replace(/^ *\/\*\*.*?\*\/\n/gms, "")
    .split(/\n(?=[a-z/])/)
    .map((text) => text.replace(/^export /, "").trim());
  return new Map(
    statements.filter((text) => HEAD.test(text)).map((text) => [HEAD.exec(text)[1], text]),
  );
}

/** Without the suffix by which the bundler tells two of one name apart. */
function plain(name: string): string {
  return name.replace(/\$\d+$/, "");
}
