import type { RecordReply } from "../members/form.ts";
import type { MemberFunction, MemberReply } from "../members/member.ts";

/**
 * A member that always gives this report, or always fails with this error. A list is read in the
 * order of the candidates, or of the claims.
 *
 * @example
 * createPanel({ members: { a: fakeMember({ yes: 0.9, no: 0.1 }), b: fakeMember(new Error("down")) } });
 */
export function fakeMember(
  report: MemberReply | RecordReply | readonly (number | null)[] | Error,
): MemberFunction {
  return ({ candidates, claims }) => {
    if (report instanceof Error) throw report;
    if (claims || !Array.isArray(report)) return report as MemberReply;
    return Object.fromEntries(report.map((value, i) => [candidates[i], value]));
  };
}
