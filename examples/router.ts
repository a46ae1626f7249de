// A router that needs no key: two small embedding models, and a few examples of each label.
import { createPanel } from "credalgraph";
import { readExamples } from "credalgraph/eval";

const examples = await readExamples(`${import.meta.dirname}/router/examples.csv`);
const router = createPanel({
  members: {
    minilm: { model: "local:sentence-transformers/all-MiniLM-L6-v2", examples },
    e5: { model: "local:intfloat/e5-small-v2", examples },
  },
  candidates: Object.keys(examples),
  noneOfThese: true,
});

for (const question of [
  "Has my package been sent yet?",
  "Why was I billed twice?",
  "Are you hiring?",
]) {
  const verdict = await router.invoke({ question });
  const route = verdict.status === "accept" ? verdict.answer : `a person (${verdict.reason})`;
  console.log(`${question} → ${route}`);
  for (const report of verdict.members) {
    if (report.status === "failed") console.log(`  ${report.id} failed: ${report.error.message}`);
  }
  if (verdict.status === "unavailable") process.exit(4);
}
