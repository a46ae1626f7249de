import type { PanelSettings } from "@credalgraph/agents";
import { frameMembers } from "@credalgraph/agents/offline";
import { sum } from "@credalgraph/core/helpers";
import { findLapse, voidedCertificate } from "@credalgraph/core/internal";
import { countOverall, countTrial, trialsOf } from "@credalgraph/eval/monitor";
import type { PanelService } from "../service.ts";
import { canDecideOn, readSample, type Sampled } from "./sample.ts";
import type { Audit } from "./schemas.ts";

/** The profile's certificate, unless the panel's gate voids it, or it fits no verdict of these members. */
export function certificateOf(settings: PanelSettings) {
  const { profile } = settings;
  if (!profile?.certificate || voidedCertificate(settings)) return null;
  const framing = { candidates: undefined, members: frameMembers(settings) };
  const anyQuestion = { candidates: [], members: [], framing };
  const hasLapsed = profile.scope && findLapse(profile, anyQuestion, profile.certificate.schemaId);
  return hasLapsed ? null : profile.certificate;
}

export async function auditOf(service: PanelService): Promise<Audit> {
  const sample = await readSample(service);
  const { certificate } = service;
  const { tolerance } = service.panel.settings.profile ?? {};
  const checked = trialsOf(sample.map(({ byLabel }) => byLabel)).flatMap(({ trial, last }) =>
    countTrial([countOverall(tolerance, last.scope)], trial),
  );
  return {
    share: service.auditShare,
    waiting: await countUnanswered(service),
    labelled: countIn(sample, "labelled"),
    redecided: countIn(sample, "redecided"),
    beforeProfile: countIn(sample, "beforeProfile"),
    accepted: sum(checked.map(({ accepted }) => accepted)),
    wrong: sum(checked.map(({ wrong }) => wrong)),
    leftOut: countIn(sample, "leftOut"),
    kinds: kindsIn(sample),
    // Labels say nothing of a promise to agree with a reference member.
    certificate: certificate?.reference === undefined ? certificate : null,
  };
}

function countIn(sample: Sampled[], name: Sampled["counts"][number]): number {
  return sample.filter(({ counts }) => counts.includes(name)).length;
}

export function kindsIn(sample: Sampled[]): Audit["kinds"] {
  const answered = sample.filter(({ counts }) => counts.length > 0);
  return [...new Set(answered.map(({ kind }) => kind))]
    .map((kind) => {
      const own = answered.filter((row) => row.kind === kind);
      return { kind, labelled: countIn(own, "labelled"), leftOut: countIn(own, "leftOut") };
    })
    .sort((a, b) => b.labelled - a.labelled);
}

/** Of the verdicts whose labels would count. */
async function countUnanswered({ database, name, panel }: PanelService): Promise<number> {
  const groups = await database.query<{ settings: PanelSettings; count: number }>`
    select settings::json, count(*)::int from credalgraph.questions
    join credalgraph.panels on panels.id = panel_id
    where panel_name = ${name} and audited and answer is null and not own_instructions
    group by panels.id`;
  const counting = groups.filter(({ settings }) => canDecideOn(settings, panel.settings));
  return sum(counting.map(({ count }) => count));
}
