import { InputError } from "@credalgraph/core/helpers";
import type { JsonSchema } from "@credalgraph/core/kinds";
import { readJson } from "@credalgraph/runs/internal";
import type { PanelFlags } from "../flags.ts";

/** What `--schema` names. The panel checks it. */
export async function loadSchema(flags: PanelFlags & { schema?: string; verify?: string }) {
  if (flags.schema === undefined) return undefined;
  if (flags.candidate || flags.verify !== undefined) {
    const message = "--schema says what each field may hold. Remove -c and --verify.";
    throw new InputError("invalid-candidates", message);
  }
  return (await readJson(flags.schema)) as JsonSchema;
}
