// The instructions and the candidates' descriptions are trusted text, and callers are not trusted.
import { type InputError, invalidInput, quote } from "@credalgraph/core/helpers";
import { folded } from "@credalgraph/core/text";
import type { PanelService } from "../service.ts";
import { type Input, type Request, requestOf, type Sent } from "./input.ts";

export type Configured = Pick<PanelService, "panel" | "panelOptions" | "allowsInstructions">;

/** What a caller sent, as it is stored. It is refused if it would replace the configured policy. */
export function admitRequest(service: Configured, sent: Sent): Request {
  const request = requestOf(sent);
  if (service.allowsInstructions) return request;
  const { instructions } = service.panel.settings;
  if (instructions && (request.instructions ?? instructions) !== instructions) {
    throw policyReplaced("the panel's instructions, by `instructions` or a system message");
  }
  const configured = entriesOf(service.panelOptions.candidates as Input["candidates"]);
  const hasPolicy = instructions || configured.some(([, description]) => description);
  if (!hasPolicy) return request;

  const descriptions = new Map(configured.map(([name, text]) => [folded(name), text]));
  for (const [name, text] of configured) descriptions.set(name, text);
  const given = entriesOf(request.candidates);
  const kept = given.map(([name, text]) => {
    const own = descriptions.get(name) ?? descriptions.get(folded(name)) ?? text;
    if (text && text !== own) throw policyReplaced(`the description of ${quote(name)}`);
    return [name, own] as const;
  });
  // Naming a configured candidate without its description would otherwise remove that.
  const isRestored = kept.some(([, text], i) => text !== given[i]![1]);
  return isRestored ? { ...request, candidates: Object.fromEntries(kept) } : request;
}

function entriesOf(candidates: Input["candidates"] = []): [string, string][] {
  if (!Array.isArray(candidates)) return Object.entries(candidates);
  return candidates.map((name) => [name, ""]);
}

function policyReplaced(part: string): InputError {
  const fix = "Leave that out, or start the server with --allow-instructions.";
  return invalidInput(`A request may not replace ${part}. ${fix}`);
}
