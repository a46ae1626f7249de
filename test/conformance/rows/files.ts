import type { Row } from "../row.ts";

const DATA = Buffer.from("%PDF-1.4").toString("base64");
const file = { filename: "a.pdf", file_data: `data:application/pdf;base64,${DATA}` };
const reading = ({ question }) => {
  const yes = Number(question[0].contentBlocks.some(({ data }) => data === DATA));
  return { yes, no: 1 - yes };
};
const blind = { profile: { pdfInputs: false }, invoke: async () => ({ text: "" }) };
const input = { question: [{ role: "user", content: [{ type: "file", file }] }] };

export default [
  {
    name: "a PDF reaches the members",
    panel: () => ({ members: { a: reading, b: reading } }),
    input,
    verdict: { status: "accept", answer: "yes" },
  },
  {
    name: "a member that cannot read a PDF fails",
    panel: () => ({ members: { a: reading, b: blind } }),
    input,
    verdict: { status: "unavailable" },
    members: ["ok", "unsupported-input"],
  },
] satisfies Row[];
