// A question that meets an outage keeps its worker and waits. So the job stands still, and pays the
// other members for no further question, until the missing ones are back.

import { setTimeout as sleep } from "node:timers/promises";
import type { Panel } from "@credalgraph/agents";
import type { Verdict } from "@credalgraph/core";
import { quote } from "@credalgraph/core/helpers";
import { type FailedReport, metOutage } from "@credalgraph/core/internal";
import type { Log } from "../../log.ts";
import type { Input } from "../questions/input.ts";

/** One question may cause these by itself, for example by being too long to answer in time. */
const MAY_BE_THE_QUESTION = ["timeout", "provider-error", "network-error"];
/** Such a failure is final once it has followed a probe that worked this many times. */
const MOST_AFTER_PROBES = 2;
const LEAST_WAIT_MS = 1000;

/** The reports for want of which a verdict is `unavailable`, if an outage is all that is wrong. */
export function outagesIn({ status, members }: Verdict, { settings }: Panel): FailedReport[] {
  const lost = members.filter((report) => report.status === "failed" && !metOutage(report));
  const canRecover = members.length - lost.length >= settings.quorum;
  return status === "unavailable" && canRecover ? members.filter(metOutage) : [];
}

/** What a panel's workers share while its members are down. */
export class Outages {
  readonly #panel: Panel;
  readonly #log: Log;
  readonly #probes = new Map<string, Promise<boolean>>();

  constructor(panel: Panel, log: Log) {
    this.#panel = panel;
    this.#log = log;
  }

  /** Asks again and again, for as long as only an outage keeps the verdict `unavailable`. */
  async waitOut(
    input: Input,
    first: Verdict,
    how: {
      signal: AbortSignal;
      onWait(verdict: Verdict, down: FailedReport[]): Promise<void>;
      askAgain(verdict: Verdict): Promise<Verdict>;
    },
  ): Promise<Verdict> {
    let verdict = first;
    for (let [tries, afterProbes] = [0, 0]; afterProbes < MOST_AFTER_PROBES; tries++) {
      const down = outagesIn(verdict, this.#panel);
      if (down.length === 0) break;
      await how.onWait(verdict, down);
      const isInDoubt = down.every(({ error }) => MAY_BE_THE_QUESTION.includes(error.code));
      const needsProbe = isInDoubt && tries > 0;
      do await this.#pause(down, how.signal);
      while (needsProbe && !(await this.#areBack(down, input)));
      if (needsProbe) afterProbes++;
      verdict = await how.askAgain(verdict);
    }
    return verdict;
  }

  /** Until the first of their breakers lets a request through. */
  #pause(down: FailedReport[], signal: AbortSignal): Promise<void> {
    for (const { id, error } of down) this.#log(`Jobs are waiting for ${quote(id)}`, error.message);
    const members = this.#panel.members.filter(({ id }) => down.some((each) => each.id === id));
    const until = Math.min(...members.map(({ breaker }) => breaker.pause?.until ?? 0));
    return sleep(Math.max(LEAST_WAIT_MS, until - Date.now()), undefined, { signal });
  }

  async #areBack(down: FailedReport[], input: Input): Promise<boolean> {
    const answered = await Promise.all(down.map(({ id }) => this.#probe(id, input)));
    return answered.every(Boolean);
  }

  #probe(id: string, input: Input): Promise<boolean> {
    const probe =
      this.#probes.get(id) ?? this.#panel.probe(id, input).finally(() => this.#probes.delete(id));
    this.#probes.set(id, probe);
    return probe;
  }
}
