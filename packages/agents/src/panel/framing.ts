import { isDeepStrictEqual } from "node:util";
import type { Poll } from "@credalgraph/core";
import { type Framing, isUsable } from "@credalgraph/core/internal";
import { descriptionsIn, frameQuestion, type KindName } from "@credalgraph/core/kinds";
import type { Choices } from "../ballot/choices.ts";
import type { PanelInput } from "../ballot/input.ts";
import type { ResolvedPanel } from "./resolve-panel.ts";
import { frameMembers } from "./settings.ts";

/** What a certificate's scope is compared with. */
export function frameInput(
  { settings, candidates: usual }: ResolvedPanel,
  input: PanelInput,
  kind: KindName,
  choices: Choices | null,
): Framing {
  const { instructions = settings.instructions, candidates = usual } = input;
  const configured = new Map(input.candidates && descriptionsIn(usual));
  const hasOwnPolicy =
    instructions !== settings.instructions ||
    descriptionsIn(input.candidates).some(([name, own]) => (configured.get(name) ?? own) !== own);
  return {
    ...frameQuestion(kind, { ...input, candidates }, !choices || Boolean(choices.noneOfThese)),
    members: frameMembers(settings),
    ...(hasOwnPolicy && { hasOwnPolicy }),
  };
}

/** A ballot's framing, with any lapse since. A checkpointed ballot may outlive its members. */
export function framingNow({ settings, lapse }: ResolvedPanel, framing: Framing | undefined) {
  if (!settings.profile?.certificate) return framing;
  const now = frameMembers(settings);
  const hasChanged = !isDeepStrictEqual(framing?.members ?? now, now);
  const found = hasChanged ? ({ cause: "members" } as const) : lapse?.();
  return found ? { ...framing, lapse: found } : framing;
}

/** Whether this panel's models gave a poll's reports. A certificate needs that to be known. */
export function isBySameModels({ settings }: ResolvedPanel, { framing, members }: Poll): boolean {
  const [then, now] = [framing?.members, frameMembers(settings)];
  if (!then) return !settings.profile?.certificate;
  return members
    .filter(isUsable)
    .every(({ id }) => !Object.hasOwn(now, id) || isDeepStrictEqual(then[id], now[id]));
}
