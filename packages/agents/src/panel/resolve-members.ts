import type { Profile } from "@credalgraph/core";
import { cached, checkLimit, LIMITS, quote } from "@credalgraph/core/helpers";
import { isEmbedder } from "../members/embedding/kinds.ts";
import { invalidMember, type Member } from "../members/member.ts";
import { memberOptions, resolveMember, sampleIds } from "../members/resolve.ts";
import { modelsIn } from "../providers/describe.ts";
import { warn } from "../warn.ts";
import type { PanelOptions } from "./options.ts";

/** What a panel shares with those that are derived from it, so that a member's limits span them all. */
export class Shared {
  readonly #samples = new Map<string, Member[]>();
  readonly #warnings = new Set<string>();

  /** A member for each of a model's samples. They are set up when they are first needed. */
  samplesOf(id: string, model: PanelOptions["members"][string]): Member[] {
    return cached(this.#samples, id, () => resolveMember(id, model));
  }

  warnOnce(code: string, message: string): void {
    if (!this.#warnings.has(message)) warn(code, message);
    this.#warnings.add(message);
  }
}

/** Under a profile, members without weight are left out and need no key, unless they make a shortlist. */
export function resolveMembers(
  { members: given, shortlist }: PanelOptions,
  profile: Profile | undefined,
  shared: Shared,
): Member[] {
  const groups = Object.entries(given).flatMap(([id, model]) => {
    const options = memberOptions(id, model);
    const isWanted = (sample: string) =>
      !profile || profile.members.includes(sample) || (shortlist && isEmbedder(options));
    if (!sampleIds(id, options).some(isWanted)) return [];
    return [shared.samplesOf(id, model).filter((member) => isWanted(member.id))];
  });
  const members = groups.flat();
  checkLimit(members.length, LIMITS.members, "members");
  const twin = members.find(({ id }, i) => members.findIndex((other) => other.id === id) < i);
  if (twin) throw invalidMember(twin.id, "another member's sample has this id. Rename it");

  // Two members with one model get a warning. A shared fallback hides until an outage, so it is refused.
  const users = new Map<string, Member>();
  for (const member of groups.map(([first]) => first!)) {
    for (const name of new Set(modelsIn(member.model))) {
      const other = users.get(name);
      users.set(name, member);
      if (other === undefined) continue;
      const pair = `${quote(other.id)} and ${quote(member.id)} both use ${quote(name)}`;
      const fallsBack = [other, member].find(({ model }) => modelsIn(model)[0] !== name);
      const cause = `${pair} in an outage, and one opinion would count as two`;
      if (fallsBack) throw invalidMember(fallsBack.id, `${cause}. Give it another fallback`);
      const message = `${pair}, so their agreement says little. Use different models.`;
      shared.warnOnce("same-model", message);
    }
  }
  return members;
}
