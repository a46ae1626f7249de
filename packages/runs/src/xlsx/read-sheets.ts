// The sheets of an .xlsx file. Readers on npm fill in the whole grid, or unpack without a limit.

import { posix } from "node:path";
import { limitExceeded } from "@credalgraph/core/helpers";
import { strFromU8, unzipSync } from "fflate";
import { builtInFormat, readCell, type Shared, type SheetCell, textOf } from "./cell.ts";
import { eachElement, elementsIn } from "./xml.ts";

const MOST_UNPACKED_MEGABYTES = 256;
const [MOST_ROWS, MOST_COLUMNS] = [2 ** 20, 2 ** 14];

export interface Grid {
  /** With holes where rows and cells are empty. */
  rows: SheetCell[][];
  merges: Record<"top" | "left" | "bottom" | "right", number>[];
}

export function readSheets(archive: Uint8Array) {
  const part = partsOf(archive);
  const linksOf = (path: string) => {
    const folder = posix.dirname(path);
    const links = elementsIn(part(`${folder}/_rels/${posix.basename(path)}.rels`), "Relationship");
    return links.map(({ attributes: { Id, Type = "", Target = "" } }) => {
      return { id: Id, type: posix.basename(Type), path: posix.resolve(folder, Target) };
    });
  };
  const main =
    linksOf("/").find(({ type }) => type === "officeDocument")?.path ?? "/xl/workbook.xml";
  const [book, links] = [part(main), linksOf(main)];
  const linked = (key: "id" | "type", value?: string) =>
    part(links.find((link) => link[key] === value)?.path ?? "");
  const shared: Shared = {
    strings: [],
    formats: formatsIn(linked("type", "styles")),
    countsFrom1904: /\bdate1904=["'](?:1|true)/.test(book),
  };
  eachElement(linked("type", "sharedStrings"), ["si"], (each) => shared.strings.push(textOf(each)));
  const sheets = elementsIn(book, "sheet");
  if (sheets.length === 0) throw new Error("it has no sheets");
  return sheets.map(({ attributes: { name = "", state = "visible", id } }) => ({
    name,
    isHidden: state !== "visible",
    read: () => gridIn(linked("id", id), shared),
  }));
}

/** Gives a part's text by its path, or "". Nothing is unpacked past the size that the archive declares. */
function partsOf(archive: Uint8Array): (path: string) => string {
  let unpacked = 0;
  return (path) => {
    const files = unzipSync(archive, {
      filter({ name, originalSize }) {
        if (posix.resolve("/", name).toLowerCase() !== posix.normalize(path).toLowerCase())
          return false;
        unpacked += originalSize;
        if (unpacked <= MOST_UNPACKED_MEGABYTES * 2 ** 20) return true;
        const message = `It unpacks to over the limit of ${MOST_UNPACKED_MEGABYTES} MB. Save it as CSV.`;
        throw limitExceeded(message);
      },
    });
    return strFromU8(Object.values(files)[0] ?? new Uint8Array());
  };
}

function formatsIn(styles: string): string[] {
  const listed = (name: string) =>
    elementsIn(styles, name)[0]?.children.map(({ attributes }) => attributes) ?? [];
  const own = new Map(listed("numFmts").map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return listed("cellXfs").map(({ numFmtId: id }) => own.get(id) ?? builtInFormat(Number(id)));
}

function gridIn(xml: string, shared: Shared): Grid {
  const { rows, merges }: Grid = { rows: [], merges: [] };
  let [row, column] = [-1, -1];
  eachElement(xml, ["row", "mergeCell"], ({ name, attributes, children }) => {
    if (name === "mergeCell") {
      const [from, to = from] = (attributes.ref ?? "").split(":").map(placeOf);
      merges.push({ top: from!.row, left: from!.column, bottom: to!.row, right: to!.column });
      return;
    }
    // Rows and cells that give no place follow the one before.
    [row, column] = [attributes.r ? placeOf(`A${attributes.r}`).row : row + 1, -1];
    const cells: SheetCell[] = [];
    for (const element of children) {
      column = element.attributes.r ? placeOf(element.attributes.r).column : column + 1;
      const cell = readCell(element, shared);
      if (cell !== "") cells[column] = cell;
    }
    if (cells.length > 0) rows[row] = cells;
  });
  return { rows, merges };
}

/** Each counts from 0. */
function placeOf(reference: string): { row: number; column: number } {
  const [, letters = "", digits] = /^([A-Z]{1,3})([1-9]\d*)$/.exec(reference) ?? [];
  const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  if (Number(digits) <= MOST_ROWS && column <= MOST_COLUMNS)
    return { row: Number(digits) - 1, column: column - 1 };
  throw new Error(`it has no cell ${reference.slice(0, 20)}`);
}
