// Checked by tsc, and never run.
import { z } from "zod";
import { createPanel } from "../../index.ts";

const schema = z.object({ total: z.number(), vendor: z.object({ since: z.date() }).optional() });
const record = await createPanel({ members: {} }).extract(schema, { question: "" });

if (record.status === "accept") {
  record.value satisfies { total: number; vendor?: { since: Date } | undefined };
  // @ts-expect-error It is a number.
  record.value.total satisfies string;
} else record.value satisfies undefined;
record.unsure satisfies ("total" | "vendor.since")[];
record.fields["vendor.since"].status;
