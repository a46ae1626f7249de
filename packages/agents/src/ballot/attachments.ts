// Images and files, however a library spells them. This loads no LangChain.

import { invalidQuestion, isObject, quote } from "@credalgraph/core/helpers";

/** Every provider's client takes text and images. Only some take files. */
export type Part = { type: "text"; text: string } | ImagePart | FilePart;

type ImagePart = { type: "image_url"; image_url: { url: string } };

/** LangChain's standard block. It has `data`, in base64, or else a `url`. */
type FilePart = {
  type: "file";
  mimeType: string;
  data?: string;
  url?: string;
  metadata: { filename: string };
};

type Source = { data?: string; url?: string; mimeType?: string };

/** The start of a URL that holds its data, with the media type. */
export const DATA_URL = /^data:([^;,]*)[^,]*;base64,/;
const PDF = "application/pdf";
/** An upload often comes as octet-stream, which says no more than a wildcard does. */
const EXACT_TYPE = /^[^/]+\/(?!\*|octet-stream)./;
const TEXT_TYPE = /^text\/|[/+](?:json|xml|yaml)$/;
/** How each format's bytes begin. */
const SIGNATURES = Object.entries({
  [PDF]: /^%PDF-/,
  "image/png": /^\x89PNG/,
  "image/jpeg": /^\xff\xd8\xff/,
  "image/gif": /^GIF8[79]a/,
  "image/webp": /^RIFF.{4}WEBP/s,
});

export function isAttachment(block: Record<string, unknown>): boolean {
  const { type, mimeType } = block;
  return /image|file|media|document/.test(String(type)) || /^image\//.test(String(mimeType));
}

/** Reads the blocks of LangChain, OpenAI and the AI SDK. A text file becomes text, which all can read. */
export function readAttachment(block: Record<string, unknown>): Part {
  const fields = {
    ...block,
    ...(isObject(block.file) && block.file),
    ...(isObject(block.source) && block.source),
  } as typeof block;
  const { image_url: link, metadata } = fields;
  const stated = String(fields.mimeType ?? fields.mediaType ?? fields.mime_type ?? "");
  const isImage = String(block.type).includes("image") || stated.startsWith("image");
  const url = fields.url ?? (isObject(link) ? link.url : link);
  if (isImage && url && typeof url === "string") return { type: "image_url", image_url: { url } };

  const source = sourceOf(
    url ?? fields.file_url ?? fields.file_data ?? fields.data ?? fields.image,
  );
  const name = fields.filename ?? (isObject(metadata) ? metadata.filename : undefined);
  const declared = [stated, source.mimeType].find((type) => EXACT_TYPE.test(type ?? ""));
  const mimeType = declared?.replace(/\s*;.*/, "").toLowerCase() ?? guessType(source, name);
  if (mimeType?.startsWith("image/") || (isImage && source.url)) {
    const inline = `data:${declared ?? mimeType};base64,${source.data}`;
    return { type: "image_url", image_url: { url: source.url ?? inline } };
  }
  if (!mimeType)
    throw invalidQuestion("Give each image or file a mimeType, such as application/pdf.");
  if (/^(?:audio|video)\//.test(mimeType))
    throw invalidQuestion(`The question holds ${quote(mimeType)} content. Give it as text.`);

  // OpenAI refuses a file that has no name.
  const filename = typeof name === "string" && name ? name : mimeType === PDF ? "file.pdf" : "file";
  if (source.url) return { type: "file", mimeType, url: source.url, metadata: { filename } };
  if (TEXT_TYPE.test(mimeType))
    return { type: "text", text: `File ${JSON.stringify(filename)}:\n${decode(source.data!)}` };
  return { type: "file", mimeType, data: source.data!.replace(/\s/g, ""), metadata: { filename } };
}

function sourceOf(given: unknown): Source {
  const held = given instanceof ArrayBuffer ? new Uint8Array(given) : given;
  if (held instanceof Uint8Array && held.length > 0)
    return { data: Buffer.from(held).toString("base64") };
  if (held instanceof URL) return sourceOf(held.href);
  // The AI SDK may tag what it holds.
  if (isObject(held) && held.type === "text")
    return { data: Buffer.from(String(held.text)).toString("base64"), mimeType: "text/plain" };
  if (isObject(held) && (held.data ?? held.url)) return sourceOf(held.data ?? held.url);
  if (typeof held === "string") {
    if (/^(?:https?|gs):\/\//i.test(held)) return { url: held };
    const [header = "", mimeType = ""] = DATA_URL.exec(held) ?? [];
    const data = held.slice(header.length);
    if (data.trim() && !/[^\w+/=\r\n-]/.test(data)) return { data, mimeType };
  }
  throw invalidQuestion(
    "Give each image or file a url, or its data in base64. A path, or an id at one provider, means nothing to the members.",
  );
}

function guessType({ data, url }: Source, name: unknown): string | undefined {
  const start = Buffer.from(data?.slice(0, 16) ?? "", "base64").toString("latin1");
  const signed = SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
  return signed ?? (/\.pdf(?:$|[?#])/i.test(String(name ?? url)) ? PDF : undefined);
}

function decode(data: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.from(data, "base64"));
  } catch {
    throw invalidQuestion("A text file is not in UTF-8. Save it so, or give its text.");
  }
}
