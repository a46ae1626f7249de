import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { refusal } from "../errors.ts";

/** Only these are served, so no path of a caller's ever reaches the disk. */
const FILES = {
  "/": ["index.html", "text/html"],
  "/page.js": ["page.js", "text/javascript"],
  "/page.css": ["page.css", "text/css"],
  "/icon.svg": ["icon.svg", "image/svg+xml"],
} as const;

export function pageRoutes(folder: string): Hono {
  const app = new Hono();
  for (const [path, [name, type]] of Object.entries(FILES)) {
    app.get(path, etag(), async (c) => {
      const text = await readFile(join(folder, name), "utf8").catch(() => {
        throw refusal("not-found", "The page has not been built. Run `npm run build`.");
      });
      const headers = { "Content-Type": `${type}; charset=utf-8`, "Cache-Control": "no-cache" };
      return c.body(text, 200, headers);
    });
  }
  return app;
}
