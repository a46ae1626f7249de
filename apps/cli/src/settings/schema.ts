import { invalidCandidates, invalidOptions } from "@credalgraph/core/helpers";
import type { JsonSchema } from "@credalgraph/core/kinds";
import { readJson } from "@credalgraph/runs/internal";
import type { QuestionFlags } from "../flags.ts";

/** What `--schema` names, with the flags that go with it. The panel checks them. */
export async function loadSchema(flags: QuestionFlags & { verify?: string }) {
  const { schema, matchBy, unchecked } = flags;
  if (schema === undefined) {
    if (!matchBy && !unchecked) return {};
    throw invalidOptions("--match-by and --unchecked are for a record. Add --schema.");
  }
  if (flags.candidate || flags.verify !== undefined) {
    throw invalidCandidates("--schema says what each field may hold. Remove -c and --verify.");
  }
  return { schema: (await readJson(schema)) as JsonSchema, matchBy, unchecked };
}
