import { InputError, messageOf, printable } from "@credalgraph/core/internal";
import { located } from "./file-error.ts";
import { readText } from "./text.ts";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function invalidJson(error: unknown): InputError {
  const message = `This is not valid JSON (${printable(messageOf(error))}). Fix it there.`;
  return new InputError("invalid-file", message);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalidJson(error);
  }
}

/** Reads a small file whole. People type these, so comments and trailing commas may be in it. */
export async function readJson(path: string): Promise<unknown> {
  let text = "";
  for await (const chunk of readText(path)) text += chunk;
  const { default: json5 } = await import("json5");
  try {
    return json5.parse(text);
  } catch (error) {
    throw located(path, invalidJson(error));
  }
}
