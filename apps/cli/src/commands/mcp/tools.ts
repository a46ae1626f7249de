// An agent chooses a tool by these words alone, so they say when a call is worth its cost.
import { InputSchema } from "@credalgraph/server/requests";
import { z } from "zod";

export interface Tool {
  title: string;
  description: string;
  inputSchema: z.ZodObject;
  /** The panel's input, where it differs from the arguments. */
  toInput?(given: Record<string, unknown>): object;
}

const { shape } = InputSchema;
const grounding = shape.ground.unwrap().shape;
const instructions = shape.instructions.describe(
  "The policy to judge by. Refused where the panel has its own.",
);
const ALONE = "The members see nothing else of your conversation or files.";
const COST = "A call asks several models, so it takes seconds and may cost money.";

export const TOOLS: Record<string, Tool> = {
  decide: {
    title: "Ask for a second opinion",
    description: `Get a second opinion from a panel of independent models, which answers only when they are sure together. Use it before a step that is costly or hard to undo, when you are torn between a few options, or to check an answer of your own. Do not use it for what you can look up, run or test. ${COST} Act on \`answer\` only if \`status\` is "accept". Otherwise find more evidence or ask the user: rewording the question until it is accepted defeats the check.`,
    inputSchema: z.strictObject({
      question: z
        .string()
        .describe(`The question with all its evidence, and without your own view. ${ALONE}`),
      candidates: shape.candidates.describe(
        "The possible answers, or each with a description. Without them the panel uses its own, or else the members propose some.",
      ),
      verify: shape.verify.describe(
        "In place of candidates: an answer to rule correct or incorrect.",
      ),
      compare: shape.compare.describe(
        "In place of candidates: two responses, to rule a, b or tie.",
      ),
      scale: shape.scale.describe("In place of candidates: levels to rate on, such as [1, 5]."),
      passAt: shape.passAt.describe("With scale: the lowest level that passes."),
      instructions,
    }),
  },
  extract: {
    title: "Extract a checked record",
    description: `Have a panel of independent models fill in a record from a text, and keep only what they are sure of together. Use it where a misread amount, date or name would do harm, as in an invoice, a contract or a form. Do not use it for data that code can parse. ${COST} If \`status\` is "accept", \`value\` is the record. Otherwise \`unsure\` names the fields that a person should check.`,
    inputSchema: z.strictObject({
      question: z.string().describe(`The whole text to read. ${ALONE}`),
      schema: shape.schema
        .unwrap()
        .describe("The JSON Schema of the record: an object with properties."),
      matchBy: shape.matchBy.describe(
        'The field that tells a list\'s items apart: {"lines": "sku"}.',
      ),
      unchecked: shape.unchecked.describe("Fields of free prose, on which members need not agree."),
      instructions,
    }),
  },
  ground: {
    title: "Check a text against its sources",
    description: `Have a panel of independent models check each claim of a text against its sources. Use it before you hand over a summary, a report or an answer that rests on documents, where an invented fact would matter. It does not check that the sources are true. ${COST} \`kept\` is the text without the claims that were unsupported or unsure, and \`claims\` has the verdict on each.`,
    inputSchema: z.strictObject({
      text: grounding.text.describe("The text whose claims to check."),
      claims: grounding.claims.describe("In place of text: claims that you have split yourself."),
      sources: grounding.sources.describe("The full text of each source. Nothing is fetched."),
      question: z.string().optional().describe("The question that the text answers, if any."),
      instructions,
    }),
    toInput: ({ question = "", instructions, ...ground }) => ({ question, instructions, ground }),
  },
};

/** The parts of a verdict that an agent acts on. The whole schema would crowd its context. */
export const ResultSchema = z.looseObject({
  status: z
    .enum(["accept", "abstain", "clarify", "unavailable"])
    .describe(
      "abstain: the members disagree or are unsure. clarify: they agree that the question is ambiguous. unavailable: too few of them reported.",
    ),
  reason: z.string(),
  answer: z.string().nullable().describe("Null unless accepted."),
  contenders: z.array(z.string()).describe("The answers that remain in play."),
  value: z.unknown().optional().describe("The record, if it was accepted."),
  unsure: z.array(z.string()).optional().describe("The fields or claims that were not accepted."),
  kept: z.string().optional().describe("The text with only its accepted claims."),
});
