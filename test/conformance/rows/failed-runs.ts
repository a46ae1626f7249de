import { solver } from "../../../packages/agents/src/index.ts";
import { failing, type Row } from "../row.ts";

/** Says "yes", except that this many of its five runs fail. */
function losing(count: number) {
  let run = 0;
  return solver(() => (run++ % 5 < count ? failing() : "yes"), { samples: 5 });
}

export default [
  {
    name: "failed runs might have disagreed",
    panel: () => ({ members: { a: losing(2), b: losing(2) } }),
    verdict: { status: "unavailable" },
    members: ["member-error", "member-error"],
  },
  {
    name: "failed runs could not have changed the verdict",
    panel: () => ({ members: { a: losing(1), b: losing(1) } }),
    verdict: { status: "accept", answer: "yes" },
    members: ["ok", "ok"],
  },
] satisfies Row[];
