import { readExamples } from "credalgraph/eval";

const examples = await readExamples("examples.csv");

export default {
  members: {
    minilm: { model: "local:sentence-transformers/all-MiniLM-L6-v2", examples },
    e5: { model: "local:intfloat/e5-small-v2", examples },
  },
  candidates: Object.keys(examples),
  noneOfThese: true,
};
