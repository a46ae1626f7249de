import { createReadStream, existsSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { invalidQuestions, printable } from "@credalgraph/core/helpers";
import { fileError } from "../files/file-error.ts";
import { readText, type TextFile } from "../files/text.ts";
import type { Records } from "./columns.ts";
import { jsonRecords } from "./json-records.ts";
import type { QuestionFileOptions } from "./options.ts";
import { csvRecords } from "./table-records.ts";
import { openWorkbook } from "./workbook.ts";

/** Tells a file's format from its content, and gives its records. */
export async function openRecords(
  path: string,
  { columns = {}, sheet, encoding = "utf-8" }: QuestionFileOptions,
): Promise<{ records: Records; warnings: string[] }> {
  if (existsSync(path) && statSync(path).isFIFO()) {
    throw invalidQuestions(`${printable(path)} is a pipe, and is read twice. Save it as a file.`);
  }
  const opening = await buffer(createReadStream(path, { end: 3 })).catch((error) => {
    throw fileError("read", path, error);
  });
  // An .xlsx file is a ZIP archive.
  if (String(opening) === "PK\x03\x04") return openWorkbook(path, columns, sheet);
  const file = { path, encoding };
  const sample = await startOf(file);
  if (sheet !== undefined) {
    throw invalidQuestions(
      `${printable(path)} is no workbook, so it has no sheets. Remove --sheet.`,
    );
  }
  if (!sample.trim()) throw invalidQuestions(`${printable(path)} has no questions. Add some.`);
  const isJson = /^\s*(\{\s*["}]|\[\s*[{"\]])/.test(sample) || /\.(nd)?jsonl?$/i.test(path);
  return { records: (isJson ? jsonRecords : csvRecords)(file, sample, columns), warnings: [] };
}

async function startOf(file: TextFile): Promise<string> {
  for await (const chunk of readText(file)) return chunk;
  return "";
}
