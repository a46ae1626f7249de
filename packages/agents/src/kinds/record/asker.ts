import { InputError, invalidOptions, quote } from "@credalgraph/core/helpers";
import { NONE_OF_THESE } from "@credalgraph/core/internal";
import type { Field } from "@credalgraph/core/kinds/record";
import { fieldsOf } from "@credalgraph/core/kinds/record";
import type { Ballot } from "../../ballot/ballot.ts";
import { layOut } from "../../ballot/layout.ts";
import type { Asker, Turn } from "../asker.ts";
import { choice } from "../asker.ts";
import { checkLeaders, mergeWordings } from "./check.ts";
import { promptForRecord } from "./prompt.ts";
import { readRecordReply } from "./read-reply.ts";
import { readReturned } from "./read-returned.ts";
import { resolveSchema } from "./schema.ts";

/** Each member fills in all the fields in one call. */
export const record: Asker = {
  ...choice,
  choices({ schema }, { members, settings: { method }, addsNoneOfThese }) {
    if (method !== "distribution") {
      throw invalidOptions(
        `A record takes probabilities, not ${method}. Use the method "distribution".`,
      );
    }
    const unable = members.find(({ fillIn }) => !fillIn);
    if (unable) {
      const cause = `Member ${quote(unable.id)} cannot fill in a record`;
      throw new InputError(
        "unsupported-input",
        `${cause}. Use an agent, a function, or a chat model that can write JSON, without solver().`,
      );
    }
    const noneOfThese = addsNoneOfThese ? NONE_OF_THESE : null;
    return { candidates: [], descriptions: [], noneOfThese, schema: resolveSchema(schema!).json };
  },
  ask(ballot, turn) {
    const request = { ballot, fields: fieldsAsShown(ballot, turn), rationale: turn.rationale };
    return turn.member.fillIn!(turn.call, {
      topic: ballot,
      prompt: () => promptForRecord(request),
      readReply: (reply) => readRecordReply(reply, request),
      forFunction: { schema: ballot.schema! },
      readReturned: (returned) => readReturned(returned, request),
    });
  },
  mergeWordings,
  check: (verdict, { schema }) => checkLeaders(verdict, schema!),
};

/** Each choice's options are shuffled for the member, as any candidates are. */
function fieldsAsShown(ballot: Ballot, { seat, seed }: Turn): Field[] {
  return fieldsOf(ballot.schema!).map((field) => {
    const { options } = field;
    if (options.length < 2) return field;
    const candidates = options.map(({ answer }) => answer);
    const descriptions = options.map(({ description }) => description);
    const slots = layOut({ ...ballot, candidates, descriptions, noneOfThese: null }, seat, seed);
    return { ...field, options: slots.map(({ index }) => options[index]!) };
  });
}
