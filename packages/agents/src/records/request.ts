import { type Field, fieldsOf } from "@credalgraph/core/internal";
import type { Ballot } from "../ballot/ballot.ts";
import { layOut } from "../ballot/layout.ts";
import type { RecordRequest } from "./statement.ts";

/** A ballot as one seat sees it. Each choice's options are shuffled as any candidates are. */
export function recordRequest(
  ballot: Ballot,
  seat: number,
  seed: number | null,
  rationale: boolean,
): RecordRequest {
  const shuffled = ({ options }: Field) => {
    const candidates = options.map(({ answer }) => answer);
    const descriptions = options.map(({ description }) => description);
    const slots = layOut({ ...ballot, candidates, descriptions, noneOfThese: null }, seat, seed);
    return slots.map(({ index }) => options[index]!);
  };
  const fields = fieldsOf(ballot.schema!).map((field) =>
    field.options.length > 1 ? { ...field, options: shuffled(field) } : field,
  );
  return { ballot, fields, rationale };
}
