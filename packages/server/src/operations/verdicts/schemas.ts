import { VerdictSchema } from "@credalgraph/agents";
import { z } from "zod";

export const NamedVerdictSchema = VerdictSchema.meta({ id: "Verdict" });

export const ServedVerdictSchema = z.intersection(
  NamedVerdictSchema,
  z.object({
    reviewId: z.guid().nullable().describe("Null unless it waits for a person."),
  }),
);

export type ServedVerdict = z.infer<typeof ServedVerdictSchema>;
