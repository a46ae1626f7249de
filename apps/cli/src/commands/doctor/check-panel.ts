import { createPanel, type Panel, type PanelOptions } from "@credalgraph/agents";
import { frameMembers } from "@credalgraph/agents/offline";
import type { Report } from "@credalgraph/core";
import { isObject, quote } from "@credalgraph/core/helpers";
import { describeLapse, findLapse, voidedCertificate } from "@credalgraph/core/internal";
import { frameQuestion, kindAskedBy } from "@credalgraph/core/kinds";
import {
  checkMember,
  type MemberCheck,
  type Problem,
  problemIn,
  QUESTION,
} from "./check-member.ts";

const NO_KEY = "CREDALGRAPH_NO_KEY";

/** By words in a model's name, since one family is served by many providers. */
const FAMILIES = {
  GPT: /gpt|\bo\d\b/i,
  Claude: /claude/i,
  "Gemini and Gemma": /gemini|gemma/i,
  Llama: /(?<!o)llama/i,
  Qwen: /qwen|\bqwq/i,
  Mistral: /[isxe]tral\b/i,
  DeepSeek: /deepseek/i,
  Grok: /grok/i,
  Phi: /\bphi\W?\d/i,
  Kimi: /kimi/i,
  GLM: /\bglm/i,
  SmolLM: /smollm/i,
};

export type PanelCheck = Awaited<ReturnType<typeof checkPanel>>;

/** `name` is null for the config's default panel. */
export async function checkPanel(name: string | null, options: PanelOptions, signal: AbortSignal) {
  const ids = isObject(options.members) ? Object.keys(options.members) : [];
  const checks = await Promise.all(ids.map((id) => checkMember(id, options, signal)));
  const used = checks.filter(
    ({ id }) => options.profile?.members?.some((each) => each.replace(/#\d+$/, "") === id) ?? true,
  );
  const problems: (Problem & { member?: string })[] = used.flatMap(({ id, error }) =>
    error ? [{ member: id, ...error }] : [],
  );
  const warnings = [
    ...checks
      .filter((check) => !used.includes(check))
      .map(({ id }) => `The profile gives ${quote(id)} no weight, so only audits ask it.`),
    ...sharedFamilies(used),
  ];

  /** Null if there is no profile, or another problem kept it from being checked. */
  let profileFits: boolean | null = null;
  try {
    const panel = createPanel(withoutNeedOfKeys(options, checks));
    const reports = checks.flatMap((check) => check.reports);
    const misfit = whyUncertified(panel, options, reports);
    if (misfit) problems.push({ code: "certificate-void", message: misfit });
    if (options.profile) profileFits = !misfit;
  } catch (error) {
    const problem = problemIn(error);
    if (problem.code === "profile-mismatch") profileFits = false;
    if (!problems.some(({ message }) => message === problem.message)) problems.push(problem);
  }
  const members = checks.map(({ reports, ...member }) => member);
  return { name, members, profileFits, problems, warnings };
}

/** So that the rest can be checked while keys are missing. This panel is never asked. */
function withoutNeedOfKeys(options: PanelOptions, checks: readonly MemberCheck[]): PanelOptions {
  const keyless = checks
    .filter(({ error }) => error?.code === "missing-api-key")
    .map(({ id }) => {
      const given: unknown = options.members[id];
      const member = isObject(given) && "model" in given ? given : { model: given };
      return [id, { ...member, apiKeyEnv: NO_KEY }];
    });
  if (keyless.length === 0) return options;
  process.env[NO_KEY] = "none";
  return { ...options, members: { ...options.members, ...Object.fromEntries(keyless) } };
}

function whyUncertified(panel: Panel, { candidates }: PanelOptions, members: readonly Report[]) {
  const { settings } = panel;
  const { profile } = settings;
  if (!profile?.certificate) return undefined;
  const choices = panel.choicesFor({ question: QUESTION });
  const kind = kindAskedBy({}, choices);
  const asked = frameQuestion(kind, { candidates }, Boolean(choices?.noneOfThese));
  // Unless it was made on the panel's own candidates, only a question can show whether it is in scope.
  const isOnOwnList =
    choices && (profile.scope?.questions.some((each) => each.kind === asked.kind) ?? true);
  const scope = isOnOwnList ? profile.scope : { members: {}, ...profile.scope, questions: [{}] };
  const framing = { ...asked, members: frameMembers(settings) };
  const poll = { candidates: [], ...choices, members, framing };
  const lapse = findLapse({ ...profile, scope }, poll, profile.certificate.schemaId);
  return lapse ? describeLapse(lapse, profile, members) : voidedCertificate(settings);
}

function sharedFamilies(members: readonly MemberCheck[]): string[] {
  return Object.entries(FAMILIES).flatMap(([family, words]) => {
    const kin = members.filter(({ model, servedModel }) => words.test(`${model} ${servedModel}`));
    if (kin.length < 2) return [];
    const named = kin.map(({ id }) => quote(id)).join(" and ");
    return `${named} are of one family, ${family}, and so tend to be wrong together. Use models of different makers.`;
  });
}
