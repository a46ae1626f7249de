import type { Status } from "@credalgraph/core";
import { invalidOptions, quote } from "@credalgraph/core/helpers";
import type { Candidates } from "../ballot/input.ts";
import { createPanel, type Panel } from "../create-panel.ts";
import type { MemberFunction } from "../members/member.ts";
import { fakeRecord, type RecordScript } from "./fake-record.ts";

interface Script<Answer extends string> extends RecordScript {
  status: Status;
  /** The answer to accept. For the other statuses it is the leader, where there is one. */
  answer?: NoInfer<Answer> | null;
  /** For questions that bring none. By default they are `answer` and one other. */
  candidates?: Candidates<Answer>;
}

/** What each member gives the favourite. The rest goes to one rival. */
const SHARES = { accept: [1, 1], abstain: [1, 0.2], clarify: [0.5, 0.5], unavailable: [] };

/**
 * A real panel whose two members are scripted to reach one status, so its verdicts are whole and
 * it works wherever a panel does.
 *
 * @example
 * const graph = buildGraph(fakePanel({ status: "accept", answer: "refund" }));
 */
export function fakePanel<const Answer extends string = string>(
  script: Script<Answer>,
): Panel<Answer> {
  const { status, answer } = script;
  if (!Object.hasOwn(SHARES, status)) {
    const message = `${quote(status)} is no status. Use accept, abstain, clarify or unavailable.`;
    throw invalidOptions(message);
  }
  if (status === "accept" && typeof answer !== "string" && !script.value) {
    throw invalidOptions("Give fakePanel the `answer` to accept, or for a record the `value`.");
  }
  const member = (share: number | undefined): MemberFunction => {
    return ({ candidates, schema, claims }) => {
      if (share === undefined) throw new Error("This fake member always fails.");
      if (schema) return fakeRecord(schema, script, share);
      if (claims) return claims.map((_, i) => fakeRating(String(i + 1), script, share));
      const favourite = answer ?? candidates[0]!;
      const rival = candidates.find((candidate) => candidate !== favourite)!;
      return { [favourite]: share, [rival]: 1 - share };
    };
  };
  const named = answer ?? "an answer";
  return createPanel({
    members: { first: member(SHARES[status][0]), second: member(SHARES[status][1]) },
    candidates: script.candidates ?? ([named, `not ${named}`] as Answer[]),
  });
}

/** The claims that `unsure` numbers, by default all, reach the status. The others are supported. */
function fakeRating(number: string, { answer, unsure }: Script<string>, share: number) {
  if (unsure && !unsure.includes(number)) return 1;
  if (answer === "no claim" && share === 1) return null;
  return answer === "unsupported" ? 1 - share : share;
}
