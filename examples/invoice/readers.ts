// Two parsers as members. One trusts an invoice's labels, and the other the shapes of its values.
import type { MemberFunction } from "credalgraph";

function linesMatching(shape: RegExp, invoice: unknown) {
  const lines = [...String(invoice).matchAll(shape)].map(({ groups }) => ({ ...groups }));
  return { lines, summary: `${lines.length} kinds of goods.` };
}

const byLabel: MemberFunction = ({ question }) => {
  const after = (label: string) => String(question).match(`${label}: (.+)`)?.[1] ?? null;
  const [total = null, currency = null] = after("Total")?.split(" ") ?? [];
  const buyer = { order: after("Your order") };
  const goods = linesMatching(/^(?<quantity>.+) x (?<sku>.+) at (?<price>[\d.]+)$/gm, question);
  return { number: after("Invoice no"), issued: after("Date"), currency, total, buyer, ...goods };
};

const byShape: MemberFunction = ({ question }) => {
  const last = (shape: RegExp) => String(question).match(shape)?.at(-1) ?? null;
  return {
    number: last(/\b[A-Z]-\d+/g),
    issued: last(/\d{4}-\d\d-\d\d/g),
    currency: last(/EUR|USD|GBP/g),
    total: last(/\d+\.\d\d/g),
    buyer: { order: last(/PO-\d+/g) },
    ...linesMatching(/(?<quantity>\d+) x (?<sku>[A-Z]+-\d+) at (?<price>\d+\.\d\d)/g, question),
  };
};

export const readers = { byLabel, byShape };
