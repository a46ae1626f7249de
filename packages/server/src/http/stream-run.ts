import { text } from "./router.ts";

const JSON_LINES = "application/x-ndjson";

export const RUN = text("A run: a row a line.", JSON_LINES);

/**
 * Streams rows as JSON Lines, a page at a time as the caller reads. A failure on the first page is
 * an error response, and a later one breaks the connection, so a cut run never looks whole.
 */
export async function streamRun(pages: AsyncIterator<object[]>): Promise<Response> {
  let first: IteratorResult<object[]> | undefined = await pages.next();
  const body = new ReadableStream({
    async pull(stream) {
      const page = first ?? (await pages.next());
      first = undefined;
      if (page.done) return stream.close();
      stream.enqueue(Buffer.from(page.value.map((row) => `${JSON.stringify(row)}\n`).join("")));
    },
  });
  const headers = { "Content-Type": JSON_LINES, "Transfer-Encoding": "chunked" };
  return new Response(body, { headers });
}
