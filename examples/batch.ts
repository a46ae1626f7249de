// Puts a spreadsheet to a panel, then decides again under a stricter gate with no further call.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { batch, replay } from "credalgraph/eval";
import { fakeMember } from "credalgraph/testing";

const folder = mkdtempSync(join(tmpdir(), "tickets-"));
const [questions, out] = [join(folder, "tickets.csv"), join(folder, "run.jsonl")];
writeFileSync(questions, "Ticket;Body;Label\nT-1;The mug arrived in pieces.;refund\n");

// Stand-ins, so that this runs without a key. Yours would be such as "openai:gpt-6-luna".
const members = { first: fakeMember([0.9, 0.1]), second: fakeMember([0.7, 0.3]) };

const { statuses } = await batch({
  panel: { members, candidates: ["refund", "reject"] },
  questions,
  columns: { id: "Ticket", question: "Body", answer: "Label" },
  out,
});

for await (const { row, verdict } of replay(out, { gate: { minLower: 0.8 } })) {
  console.log(row.id, verdict.status);
}

console.log("Under the default gate:", statuses);
rmSync(folder, { recursive: true });
