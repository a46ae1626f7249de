import { InputError, invalidOptions, quote } from "@credalgraph/core/helpers";
import type { JsonSchema } from "@credalgraph/core/kinds";
import type { RecordRules } from "@credalgraph/core/kinds/record";
import { readJson } from "@credalgraph/runs/internal";
import type { PanelFlags } from "../flags.ts";
import type { RecordFlags } from "../record-flags.ts";

/** What `--schema` names, with the flags that go with it. The panel checks them. */
export async function loadSchema(
  flags: PanelFlags & RecordFlags & { verify?: string },
): Promise<RecordRules & { schema?: JsonSchema }> {
  const rules = {
    matchBy: flags.matchBy && readMatchBy(flags.matchBy),
    unchecked: flags.unchecked,
  };
  if (flags.schema === undefined) {
    if (!rules.matchBy && !rules.unchecked) return {};
    throw invalidOptions("--match-by and --unchecked are for a record. Add --schema.");
  }
  if (flags.candidate || flags.verify !== undefined) {
    const message = "--schema says what each field may hold. Remove -c and --verify.";
    throw new InputError("invalid-candidates", message);
  }
  return { schema: (await readJson(flags.schema)) as JsonSchema, ...rules };
}

function readMatchBy(given: readonly string[]): Record<string, string[]> {
  const keys = new Map<string, string[]>();
  for (const each of given) {
    const [, list, field] = /^([^=]+)=(.+)$/.exec(each) ?? [];
    if (!list) throw invalidOptions(`--match-by has ${quote(each)}. Write it as lines=sku.`);
    keys.set(list, [...(keys.get(list) ?? []), field!]);
  }
  return Object.fromEntries(keys);
}
