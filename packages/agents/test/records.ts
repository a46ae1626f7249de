import { z } from "zod";

export const Invoice = z.object({
  total: z.number().min(0),
  paid: z.boolean(),
  vendor: z.object({ name: z.string(), vat: z.string().nullable() }),
  due: z.iso.date().optional(),
});
export const INVOICE_JSON = JSON.parse(JSON.stringify(z.toJSONSchema(Invoice)));

/** An invoice, which is also what a member that is sure of it returns, once `due` is null. */
export const VALUE = { total: 120.5, paid: false, vendor: { name: "Acme Ltd", vat: null } };

/** A function that is sure of `VALUE`, but for these fields. */
export const reading =
  (changes = {}) =>
  () => ({ ...VALUE, due: null, ...changes });

/** A model's reply that makes `VALUE` likely, but for these fields. */
export const replyWith = (changes = {}) =>
  JSON.stringify({
    total: { "120.50": 0.9, "100": 0.05 },
    paid: { false: 0.9, true: 0.1 },
    "vendor.name": { "Acme Ltd": 0.95 },
    "vendor.vat": { "not stated": 1 },
    due: { "not stated": 0.8 },
    ...changes,
  });
