import { createPanel, recorder } from "credalgraph";
import { readQuestions } from "credalgraph/eval";
import options from "./panel.mjs";

const panel = createPanel({ ...options, onVerdict: recorder("live.jsonl") });

for await (const { question } of readQuestions("tickets.csv")) await panel.invoke({ question });
