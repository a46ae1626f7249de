import type { Member } from "@credalgraph/agents/internal";
import { tokensIn } from "@credalgraph/agents/offline";
import type { Usage } from "@credalgraph/core";
import { totalUsage } from "@credalgraph/core/internal";
import { estimateUsage } from "@credalgraph/runs/internal";
import type { Request } from "../asking/request.ts";
import type { Outcome } from "./reply-cache.ts";

/** Round figures for what `wording` leaves out of a prompt, and for a reply that does not think aloud. */
const TOKENS = { prompt: 100, reply: 40 };
/** Starts the text of every placeholder. It is a noncharacter, which no reply has. */
const MARK = "\uffff";

/** Placeholders all differ, and comparing them with care would take most of a dry run's time. */
export function skippingPlaceholders(same: (a: string, b: string) => boolean): typeof same {
  return (a, b) => !a.startsWith(MARK) && !b.startsWith(MARK) && same(a, b);
}

export function tokensFor({ wording }: Request<unknown>) {
  return { input: TOKENS.prompt + tokensIn(wording), output: TOKENS.reply };
}

export function estimateOf(member: Member, request: Request<unknown>): Usage {
  return estimateUsage(member, 1, tokensFor(request));
}

/** Stands where the models would, to count the calls of a study by running it. */
export class DryRun {
  readonly isReal = false;
  estimate: Usage = totalUsage([]);

  async send(member: Member, request: Request<unknown>): Promise<Outcome> {
    const usage = estimateOf(member, request);
    this.estimate = totalUsage([this.estimate, usage]);
    return { value: request.placeholder(`${MARK}${this.estimate.calls}`), usage };
  }
}
