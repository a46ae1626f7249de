// A question that meets an outage keeps its worker and waits. So the job stands still, and pays the
// other members for no further question, until the missing ones are back.

import { setTimeout as sleep } from "node:timers/promises";
import type { Panel } from "@credalgraph/agents";
import type { Verdict } from "@credalgraph/core";
import { cached, quote } from "@credalgraph/core/helpers";
import { type FailedReport, metOutage } from "@credalgraph/core/internal";
import type { Input } from "../questions/input.ts";
import type { PanelService } from "../service.ts";

/** One question may cause these by itself, for example by being too long to answer in time. */
const MAY_BE_THE_QUESTION = ["timeout", "provider-error", "network-error"];
/** Such a failure is final once it has followed a probe that worked this many times. */
const MOST_AFTER_PROBES = 2;
const LEAST_WAIT_MS = 1000;

interface Asking {
  input: Input;
  signal: AbortSignal;
  ask(earlier?: Verdict): Promise<Verdict>;
  onWait(verdict: Verdict, down: FailedReport[]): Promise<unknown>;
}

/** Asks again and again, for as long as only an outage keeps the verdict `unavailable`. */
export async function askThroughOutages(service: PanelService, asking: Asking): Promise<Verdict> {
  let verdict = await asking.ask();
  for (let [tries, afterProbes] = [0, 0]; afterProbes < MOST_AFTER_PROBES; tries++) {
    const down = outagesIn(verdict, service.panel);
    if (down.length === 0) break;
    await asking.onWait(verdict, down);
    const isInDoubt = down.every(({ error }) => MAY_BE_THE_QUESTION.includes(error.code));
    const needsProbe = isInDoubt && tries > 0;
    do await pause(service, down, asking.signal);
    while (needsProbe && !(await areBack(service, down, asking.input)));
    if (needsProbe) afterProbes++;
    verdict = await asking.ask(verdict);
  }
  return verdict;
}

/** The reports for want of which a verdict is `unavailable`, if an outage is all that is wrong. */
function outagesIn({ status, members }: Verdict, { settings }: Panel): FailedReport[] {
  const lost = members.filter((report) => report.status === "failed" && !metOutage(report));
  const canRecover = members.length - lost.length >= settings.quorum;
  return status === "unavailable" && canRecover ? members.filter(metOutage) : [];
}

/** Until the first of their breakers lets a request through. */
function pause({ panel, log, closing }: PanelService, down: FailedReport[], claim: AbortSignal) {
  for (const { id, error } of down) log(`Jobs are waiting for ${quote(id)}`, error.message);
  const members = panel.members.filter(({ id }) => down.some((each) => each.id === id));
  const until = Math.min(...members.map(({ breaker }) => breaker.pause?.until ?? 0));
  const signal = AbortSignal.any([claim, closing.signal]);
  return sleep(Math.max(LEAST_WAIT_MS, until - Date.now()), undefined, { signal });
}

async function areBack({ panel, probes }: PanelService, down: FailedReport[], input: Input) {
  const answering = down.map(({ id }) =>
    cached(probes, id, () => panel.probe(id, input).finally(() => probes.delete(id))),
  );
  return (await Promise.all(answering)).every(Boolean);
}
