// A router that takes messages in any language, from English examples. The messages are model-written.
import { createPanel } from "credalgraph";
import { readExamples } from "credalgraph/eval";

const examples = await readExamples(`${import.meta.dirname}/router/examples.csv`);
const family = "local:sentence-transformers/paraphrase-multilingual";
const router = createPanel({
  members: {
    minilm: { model: `${family}-MiniLM-L12-v2`, examples },
    mpnet: { model: `${family}-mpnet-base-v2`, examples },
  },
  candidates: Object.keys(examples),
  noneOfThese: true,
});

const counts = { right: 0, wrong: 0, heldBack: 0 };
const messages = await readExamples(`${import.meta.dirname}/router/languages.csv`);
for (const [label, questions] of Object.entries(messages)) {
  for (const question of questions) {
    const { status, answer, reason } = await router.invoke({ question });
    if (status === "unavailable") process.exit(4);
    console.log(`${question} → ${answer ?? `a person (${reason})`}`);
    counts[answer === null ? "heldBack" : answer === label ? "right" : "wrong"]++;
  }
}
console.log(counts);
