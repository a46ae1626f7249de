// Records a panel's traffic as a run, which `label`, `calibrate` and `monitor` read.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createPanel, recorder } from "credalgraph";
import { readRun } from "credalgraph/eval";
import { members } from "./members.ts";

process.chdir(mkdtempSync(join(tmpdir(), "credalgraph-")));
const candidates = ["delivery", "payment", "password"];
const ticket = { id: "T-1041", text: "What is this message about? I forgot my password." };

const onVerdict = recorder("live.jsonl", { audit: 0.05 });
const panel = createPanel({ members, candidates, onVerdict });

await panel.invoke({ question: ticket.text }, { metadata: { id: ticket.id, channel: "email" } });

await onVerdict.flush();
for await (const { id, time, verdict } of readRun("live.jsonl")) {
  console.log(id, time, verdict?.status);
}
