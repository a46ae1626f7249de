import { NONE_OF_THESE } from "@credalgraph/core/internal";
import { fieldsOf, type Part, withRules } from "@credalgraph/core/kinds/record";
import type { Ballot } from "../../ballot/ballot.ts";
import { type Asker, checkMembersCanFillIn, choice, type Turn } from "../asker.ts";
import { checkLeaders } from "./check.ts";
import { mergeWordings } from "./merge-wordings.ts";
import { promptForRecord } from "./prompt.ts";
import { readFields } from "./read-fields.ts";
import { RETURNED, readRecordReply } from "./read-reply.ts";
import { resolveSchema } from "./schema.ts";

/** Each member fills in all the fields in one call. */
export const record: Asker = {
  ...choice,
  choices(input, panel) {
    checkMembersCanFillIn("fill in a record", panel);
    const noneOfThese = panel.addsNoneOfThese ? NONE_OF_THESE : null;
    const schema = withRules(resolveSchema(input.schema!).json, input);
    return { candidates: [], descriptions: [], noneOfThese, schema };
  },
  ask(ballot, turn) {
    const fields = fieldsOf(ballot.schema!).map((field) => shuffled(field, ballot, turn));
    const request = { ballot, fields, rationale: turn.rationale };
    return turn.member.fillIn!(turn.call, {
      topic: ballot,
      prompt: () => promptForRecord(request),
      readReply: (reply) => readRecordReply(reply, request),
      forFunction: { schema: ballot.schema! },
      readReturned: (returned) => readFields(request, returned, RETURNED),
    });
  },
  mergeWordings,
  check: (verdict, { schema }) => checkLeaders(verdict, schema!),
};

/** Each choice's options are shuffled for the member, as any candidates are. */
function shuffled<Each extends Part>(part: Each, ballot: Ballot, turn: Turn): Each {
  if (part.type === "list") return { ...part, item: shuffled(part.item, ballot, turn) };
  if (part.type === "object")
    return { ...part, properties: part.properties.map((each) => shuffled(each, ballot, turn)) };
  const { options } = part;
  if (options.length < 2) return part;
  const candidates = options.map(({ answer }) => answer);
  const descriptions = options.map(({ description }) => description);
  const slots = turn.layOut({ ...ballot, candidates, descriptions, noneOfThese: null });
  return { ...part, options: slots.map(({ index }) => options[index]!) };
}
