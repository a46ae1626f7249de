// Making an embedded cluster takes seconds, so one is made for all test files to copy.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openEmbedded } from "../../packages/server/src/store/embedded.ts";

export default async function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "credalgraph-blank-"));
  await (await openEmbedded(folder, () => {})).close();
  provide("blankStore", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
