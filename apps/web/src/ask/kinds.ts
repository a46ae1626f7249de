// Each kind of question as a form: its fields, a sample, and the request that they make.
import { messageOf } from "@credalgraph/core/helpers";
import { CELLS } from "@credalgraph/core/kinds";
import type { Input } from "@credalgraph/server";

interface FormField {
  label: string;
  hint?: string;
  rows: number;
  isOptional?: true;
  sample: string;
}

interface FormKind {
  title: string;
  fields: Record<string, FormField>;
  /** All of the request but its question and instructions. */
  read(typed: (field: string) => string): Partial<Input>;
}

const INVOICE_SCHEMA = `{"type": "object", "required": ["vendor", "total", "lines"], "properties": {
  "vendor": {"type": "string"},
  "total": {"type": "number"},
  "lines": {"type": "array", "items": {
    "type": "object", "required": ["item", "quantity"],
    "properties": {"item": {"type": "string"}, "quantity": {"type": "integer"}}}}}}`;

export const FORM_KINDS: Record<string, FormKind> = {
  choice: {
    title: "Choice",
    fields: {
      question: { label: "Question", rows: 4, sample: "My mug came cracked. What can you do?" },
      candidates: { label: "Candidates", rows: 4, isOptional: true, sample: "refund\nreplace" },
    },
    read: (typed) => ({ candidates: linesOf(typed("candidates")) }),
  },
  verify: {
    title: "Check",
    fields: {
      question: { label: "Question", rows: 4, sample: "What is the capital of Australia?" },
      verify: { label: "Answer to check", rows: 3, sample: "Sydney" },
    },
    read: (typed) => ({ verify: typed("verify") }),
  },
  score: {
    title: "Score",
    fields: {
      question: { label: "Question", rows: 4, sample: 'How polite is "Read the manual."?' },
      scale: { label: "Scale", hint: 'Its ends, or {"1": "rude", …}.', rows: 1, sample: "1-5" },
      passAt: { label: "Pass mark", rows: 1, isOptional: true, sample: "4" },
    },
    read(typed) {
      const levels = typed("scale").startsWith("{") ? jsonOf(typed("scale"), "scale") : undefined;
      return {
        scale: CELLS.scale.read(typed("scale"), levels) as Input["scale"],
        passAt: CELLS.passAt.read(typed("passAt"), undefined) as Input["passAt"],
      };
    },
  },
  compare: {
    title: "Comparison",
    fields: {
      question: { label: "Question", rows: 3, sample: "Why is the sky blue?" },
      a: { label: "Response a", rows: 3, sample: "Air scatters blue light more than red." },
      b: { label: "Response b", rows: 3, sample: "It reflects the sea." },
    },
    read: (typed) => ({ compare: { a: typed("a"), b: typed("b") } }),
  },
  record: {
    title: "Record",
    fields: {
      question: { label: "Document", rows: 4, sample: "Acme Ltd\n2 mugs\n1 teapot\nTotal: 41.50" },
      schema: { label: "JSON Schema", rows: 7, sample: INVOICE_SCHEMA },
      matchBy: {
        label: "Match items by",
        hint: "For each list, the field that tells its items apart.",
        rows: 1,
        isOptional: true,
        sample: '{"lines": "item"}',
      },
      unchecked: {
        label: "Unchecked fields",
        hint: "Prose to take from one member, a field a line.",
        rows: 1,
        isOptional: true,
        sample: "",
      },
    },
    read: (typed) => ({
      schema: jsonOf(typed("schema"), "schema"),
      matchBy: jsonOf(typed("matchBy"), "field to match items by"),
      unchecked: linesOf(typed("unchecked")),
    }),
  },
  claims: {
    title: "Claims",
    fields: {
      question: { label: "Question", rows: 1, isOptional: true, sample: "Can I return a mug?" },
      text: {
        label: "Text",
        rows: 4,
        sample: "You can return it within 30 days. Postage is free.",
      },
      sources: {
        label: "Sources",
        hint: "Put a line of --- between two.",
        rows: 6,
        sample: "Goods may be returned within 30 days.\n---\nThe buyer pays the postage.",
      },
    },
    read: (typed) => ({
      ground: { text: typed("text"), sources: linesOf(typed("sources"), /^-{3,}\s*$/m) ?? [] },
    }),
  },
};

function linesOf(text: string, separator = /\n/): string[] | undefined {
  const lines = text.split(separator).flatMap((line) => line.trim() || []);
  return lines.length > 0 ? lines : undefined;
}

function jsonOf<Parsed>(text: string, name: string): Parsed | undefined {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch (error) {
    throw new Error(`The ${name} is not JSON: ${messageOf(error)}.`);
  }
}
