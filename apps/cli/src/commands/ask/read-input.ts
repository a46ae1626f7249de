import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";
import type { PanelInput } from "@credalgraph/agents";
import { invalidInput, LIMITS, limitExceeded, printable } from "@credalgraph/core/helpers";
import { fileError, readText, type TextFile } from "@credalgraph/runs/internal";
import { note } from "../../terminal/output.ts";
import type { AskFlags } from "./command.ts";

const BINARY = /\.(?:pdf|png|jpe?g|gif|webp)$/i;

/** The question with its files, and any text to check with its sources. */
export async function readInput(
  argument: string,
  { file = [], ground, source = [], encoding = "utf-8" }: AskFlags,
): Promise<Pick<PanelInput, "question" | "ground">> {
  if (ground === undefined && source.length > 0)
    throw invalidInput("--source needs the text to check. Give it with --ground.");
  if (argument === "-" && ground === "-")
    throw invalidInput("Only one of the question and --ground can come from stdin.");
  if (source.some((path) => BINARY.test(path)))
    throw invalidInput("A source must be a text file. Save its text, and give that.");

  const orStdin = async (given: string, name: string) => {
    if (given !== "-") return given;
    if (process.stdin.isTTY) note(`Type the ${name}, then press Ctrl-D.`);
    return readWhole({ path: `The ${name}`, encoding, stream: process.stdin });
  };
  const words = await orStdin(argument, "question");
  const files = await Promise.all(file.map((path) => readAttachment(path, encoding)));
  const question = files.length
    ? [{ role: "user", content: [...files, { type: "text", text: words }] }]
    : words;
  if (ground === undefined) return { question };
  const sources = await Promise.all(source.map((path) => readWhole({ path, encoding })));
  return { question, ground: { text: await orStdin(ground, "text"), sources } };
}

/** The panel tells a PDF or an image by its first bytes. Any other file is read as text. */
async function readAttachment(path: string, encoding: string) {
  const file = { type: "file", filename: basename(path) };
  if (!BINARY.test(path)) {
    const text = await readWhole({ path, encoding });
    return { ...file, mediaType: "text/plain", data: { type: "text", text } };
  }
  const data = await buffer(createReadStream(path, { end: LIMITS.fileBytes })).catch((error) => {
    throw fileError("read", path, error);
  });
  if (data.length <= LIMITS.fileBytes) return { ...file, data };
  const message = `${printable(path)} is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB. Split it.`;
  throw limitExceeded(message);
}

async function readWhole(file: TextFile): Promise<string> {
  let text = "";
  for await (const chunk of readText(file)) {
    text += chunk;
    // That is enough for the panel to refuse it, and the input may never end.
    if (text.length > LIMITS.textBytes) return text;
  }
  return text.trim();
}
