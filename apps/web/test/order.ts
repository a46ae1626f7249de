const object = (properties: object, optional: string[] = []) => ({
  type: "object",
  properties,
  required: Object.keys(properties).filter((name) => !optional.includes(name)),
});

const line = object({
  sku: { type: "string", pattern: "^[A-Z]-\\d$" },
  quantity: { type: "integer", minimum: 1 },
});

const properties = {
  total: { type: "number", description: "With tax" },
  weight: { type: "number" },
  paid: { type: "boolean" },
  note: { type: "string" },
  vendor: object({ address: { type: "string" } }),
  lines: { type: "array", items: line },
  tags: { type: "array", items: { enum: ["urgent", "gift"] } },
};

export const ORDER = {
  question: "<b>An order</b>",
  schema: object(properties, ["note"]),
  matchBy: { lines: "sku" },
};

export const DESK = { sku: "A-7", quantity: 1 };
export const LAMP = { sku: "B-2", quantity: 2 };

/** A person who typed this weight would be asked whether they meant 1125. */
export const ORDERED = {
  total: 120.5,
  weight: 1.125,
  paid: false,
  note: "Ring twice",
  vendor: { address: "1 High St\nLeeds" },
  lines: [DESK, LAMP],
  tags: ["urgent"],
};

/** Its members differ on the total, and on whether there is a lamp. */
export const ORDER_PANEL = {
  members: {
    cy: () => ({ ...ORDERED, lines: [DESK] }),
    ada: () => ORDERED,
    bo: () => ({ ...ORDERED, total: 99, lines: [DESK] }),
  },
};
