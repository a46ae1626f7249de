import type { Gate, Profile } from "@credalgraph/core";
import { digestOf } from "../digest.ts";
import type { Elicit } from "../members/member.ts";
import type { MethodName } from "../methods/method.ts";

/** What shapes a panel's verdicts, as plain JSON with no secret. Each row of a run records it. */
export interface PanelSettings {
  members: {
    id: string;
    model: string;
    elicit: Elicit | null;
    price?: { input: number; output: number };
  }[];
  method: MethodName;
  firstOrder: boolean;
  instructions: string;
  gate: Gate;
  quorum: number;
  earlyStop: boolean;
  shuffle: boolean;
  seed: number;
  rationale: boolean;
  profile?: Profile;
}

/** Stands for what a profile was fitted to: these members' models, the instructions and the method. */
export function fingerprint(settings: PanelSettings, memberIds: readonly string[]): string {
  const members = memberIds.toSorted().map((id) => {
    const member = settings.members.find((each) => each.id === id);
    return [id, member?.model, member?.elicit];
  });
  return digestOf([members, settings.instructions, settings.method], 32);
}
