import type { Profile } from "@credalgraph/core";
import { checkLimit, LIMITS, quote } from "@credalgraph/core/helpers";
import { isEmbedder } from "../members/embedding/kinds.ts";
import type { Member } from "../members/member.ts";
import { invalidMember } from "../members/member.ts";
import { memberOptions, resolveMember, sampleIds } from "../members/resolve.ts";
import { modelsIn } from "../providers/describe.ts";
import { warn } from "../warn.ts";
import type { PanelOptions } from "./options.ts";

/** Under a profile, members without weight are left out and need no key, unless they make a shortlist. */
export function resolveMembers(
  { members: given, shortlist }: PanelOptions,
  profile: Profile | undefined,
): Member[] {
  const embedders = Object.keys(given).filter(
    (id) => shortlist && isEmbedder(memberOptions(id, given[id]!)),
  );
  const isWanted = (id: string) =>
    !profile || profile.members.includes(id) || embedders.includes(id);
  const groups = Object.entries(given)
    .filter(([id, model]) => sampleIds(id, memberOptions(id, model)).some(isWanted))
    .map(([id, model]) => resolveMember(id, model).filter((member) => isWanted(member.id)));
  const members = groups.flat();
  checkLimit(members.length, LIMITS.members, "members");
  const twin = members.find(({ id }, i) => members.findIndex((other) => other.id === id) < i);
  if (twin) throw invalidMember(twin.id, "another member's sample has this id. Rename it");

  checkSharedModels(groups.map(([first]) => first!));
  return members;
}

/** All that were given, for an audit. One that cannot be set up, such as for want of a key, warns. */
export function withUnweighted(given: PanelOptions["members"], weighted: Member[]): Member[] {
  const known = (id: string) => weighted.find((member) => member.id === id);
  return Object.entries(given).flatMap(([id, model]) => {
    const own = sampleIds(id, memberOptions(id, model)).map(known);
    try {
      if (own.includes(undefined)) return resolveMember(id, model).map((each, i) => own[i] ?? each);
    } catch (error) {
      warn("audit-failed", `Audits leave out ${quote(id)}. ${(error as Error).message}`);
    }
    return own.filter((member) => member !== undefined);
  });
}

/** Warns of two members with one model. It refuses that of a fallback, which hides in an outage. */
function checkSharedModels(members: Member[]): void {
  const users = new Map<string, Member>();
  for (const member of members) {
    for (const name of new Set(modelsIn(member.model))) {
      const other = users.get(name);
      users.set(name, member);
      if (other === undefined) continue;
      const pair = `${quote(other.id)} and ${quote(member.id)} both use ${quote(name)}`;
      const fallsBack = [other, member].find(({ model }) => modelsIn(model)[0] !== name);
      const cause = `${pair} in an outage, and one opinion would count as two`;
      if (fallsBack) throw invalidMember(fallsBack.id, `${cause}. Give it another fallback`);
      warn("same-model", `${pair}, so their agreement says little. Use different models.`);
    }
  }
}
