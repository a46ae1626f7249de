import type { Command } from "commander";
import { collect } from "../../flag-values.ts";
import { aboutEncoding, examples, type FlagsOf, withQuestionFlags } from "../../flags.ts";

export type AskFlags = FlagsOf<typeof addAsk>;

export function addAsk(program: Command) {
  return withQuestionFlags(program.command("ask"))
    .summary("put one question to the panel")
    .description("Put one question to the panel. Without candidates, the members propose them.")
    .argument("<question>", "the question, or - to read it from stdin")
    .option("--verify <answer>", "rule on whether this answer is correct")
    .option("--compare <response>", "give it twice: rule on which is better, a or b", collect)
    .option("--ground <text>", "check each claim of this text, or with - of stdin")
    .option("--source <file>", "a text file that should support it; repeat for more", collect)
    .option(
      "--file <file>",
      "add a PDF, an image or a text file to the question; repeat for more",
      collect,
    )
    .option("--encoding <name>", aboutEncoding("stdin and text files"))
    .option("--json", "print the verdict as JSON")
    .addHelpText(
      ...examples(
        'ask "Which gas do plants take in?" -c oxygen -c "carbon dioxide"',
        'ask "What is the capital of France?"',
        'ask "What is 17 × 3?" --verify 51 -m openai:gpt-6-luna -m google:gemini-3.5-flash',
        'ask "Is a tomato a fruit?" -c yes -c no --method intervals -m openai:gpt-6-luna',
        'ask "How polite is this: Go away." --scale 1-5 --pass-at 4',
        'ask "What is 17 × 3?" --compare "It is 51." --compare "About 50."',
        "ask - --schema invoice.schema.json --config panel.mjs < invoice.txt",
        'ask "How tall is it?" --ground - --source tower.txt < answer.txt',
        'ask "Is this invoice paid?" --file invoice.pdf -c yes -c no',
        "ask - -c refund -c reject --json < ticket.txt",
      ),
    );
}
