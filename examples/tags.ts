// Multi-label tagging: any number of labels may apply, and each gets a verdict of its own.
import { createPanel, type MemberFunction } from "credalgraph";
import { z } from "zod";
import { hosted, members } from "./members.ts";

// The default local models are too small to fill in a form, so without keys two lists of words do.
const byWords =
  (words: Record<string, RegExp>): MemberFunction =>
  ({ question }) => ({
    tags: Object.keys(words).filter((tag) => words[tag]!.test(String(question))),
  });
const taggers = {
  strict: byWords({ billing: /charge|invoice/, bug: /crash/, urgent: /urgent/ }),
  eager: byWords({ billing: /charge|pay/, bug: /crash|error/, urgent: /urgent|today/ }),
};
const panel = createPanel({ members: hosted ? members : taggers });

const question = "I was charged twice. Please look at it today.";
const Tags = z.object({ tags: z.array(z.enum(["billing", "bug", "urgent"])) });
const { fields } = await panel.extract(Tags, { question });
for (const [name, { answer }] of Object.entries(fields)) console.log(name, answer ?? "unsure");
