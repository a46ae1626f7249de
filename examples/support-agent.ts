// A support agent with two guarded tools, from recording to a watched promise on its runs.
// The agent, the judges and the labels follow scripts, so that hundreds of runs take seconds.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fakeModel } from "@langchain/core/testing";
import { createPanel, type Profile } from "credalgraph";
import { calibrate, monitor, type RunRow, readRun, recorder } from "credalgraph/eval";
import { panelMiddleware } from "credalgraph/middleware";
import { AIMessage, createAgent, tool } from "langchain";
import { z } from "zod";

const LIMIT = 50;
const amountIn = (question: unknown) =>
  Number(/.*amount\D+(\d+)/s.exec(JSON.stringify(question))?.[1]);

/** A judge is least sure of the amounts near what it takes the limit to be. */
const judge = (limit: number) => (asked: { question: unknown }) => {
  const allow = 1 / (1 + Math.exp((amountIn(asked.question) - limit) / 6));
  return { allow, deny: 1 - allow };
};
const members = { strict: judge(LIMIT - 3), lenient: judge(LIMIT + 4) };

const schema = z.object({ amount: z.number() });
const tools = ["refund", "voucher"].map((name) => tool(() => "Done.", { name, schema }));

/** Handles so many tickets, each with a refund and then two vouchers, and records every call. */
export async function serve(path: string, tickets: number, profiles: Record<string, Profile> = {}) {
  const onVerdict = recorder(path, { audit: 0.5 });
  const guard = panelMiddleware({
    panel: createPanel({ members, onVerdict }),
    tools: {
      refund: { instructions: "Allow a refund under $50.", profile: profiles.refund },
      voucher: { instructions: "Allow a voucher under $50.", profile: profiles.voucher },
    },
    onDoubt: "deny",
  });
  for (let number = 0; number < tickets; number++) {
    const ticket = {
      id: `T-${number}`,
      messages: [{ role: "user", content: `Order ${number} broke.` }],
    };
    const agent = createAgent({ model: scripted(number), tools, middleware: [guard] });
    await agent.invoke({ messages: ticket.messages }, { metadata: { group: ticket.id } });
  }
  await onVerdict.flush();
}

/** What a person who knows the policy would answer. */
export const rightAnswer = ({ question }: RunRow) =>
  amountIn(question) < LIMIT ? "allow" : "deny";

function scripted(ticket: number) {
  const call = (name: string, step: number) => {
    return { name, id: `call-${step}`, args: { amount: (ticket * 37 + step * 11) % 60 } };
  };
  return fakeModel()
    .respondWithTools([call("refund", 0)])
    .respondWithTools([call("voucher", 1), call("voucher", 2)])
    .respond(new AIMessage("Anything else?"));
}

async function* labelled(path: string) {
  for await (const row of readRun(path)) yield { ...row, answer: rightAnswer(row) };
}

if (process.argv[1] === import.meta.filename) {
  const folder = mkdtempSync(join(tmpdir(), "support-"));
  const [before, after] = [join(folder, "live.jsonl"), join(folder, "live-2.jsonl")];
  const profiles: Record<string, Profile> = {};
  for (const panel of ["refund", "voucher"]) {
    await serve(before + panel, 150, profiles);
    const { profile, shortfall } = await calibrate(labelled(before + panel), {
      panel,
      maxError: { allow: 0.1 },
    });
    if (!profile) throw new Error(shortfall.message);
    profiles[panel] = profile;
  }
  await serve(after, 60, profiles);
  for (const [panel, profile] of Object.entries(profiles)) {
    const { alarm, checked } = await monitor(labelled(after), { panel, profile });
    console.log(
      `${panel}: ${checked.wrong} of ${checked.accepted} audited runs wrong. ${alarm?.message ?? "No alarm."}`,
    );
  }
  rmSync(folder, { recursive: true });
}
