import type { Input } from "@credalgraph/server";

/** The text, or with files one message that holds them too. */
export async function withFiles(text: string, files: File[]): Promise<Input["question"]> {
  if (files.length === 0) return text;
  const parts = await Promise.all(files.map(partOf));
  return [{ role: "user", content: text ? [{ type: "text", text }, ...parts] : parts }];
}

async function partOf(file: File) {
  const url = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  if (file.type.startsWith("image/")) return { type: "image_url", image_url: { url } } as const;
  return { type: "file", file: { filename: file.name, file_data: url } } as const;
}
