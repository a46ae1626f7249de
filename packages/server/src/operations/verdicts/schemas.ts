import { VerdictSchema } from "@credalgraph/agents";
import { z } from "zod";

export const NamedVerdictSchema = VerdictSchema.meta({ id: "Verdict" });

export const ServedVerdictSchema = z.intersection(
  NamedVerdictSchema,
  z.object({
    reviewId: z.guid().nullable().describe("Null unless it waits for a person."),
    fields: z
      .record(z.string(), NamedVerdictSchema)
      .optional()
      .describe("With a `schema`: each field's verdict, by its path."),
    unsure: z.array(z.string()).optional().describe("With a `schema`: the fields to review."),
    value: z.unknown().optional().describe("With a `schema`: the record, if it is accepted."),
  }),
);

export type ServedVerdict = z.infer<typeof ServedVerdictSchema>;
