/** A statement, or a part of one. */
export class Sql {
  /** Gives its text, with `$1` and so on in place of the values, which are added to `parameters`. */
  readonly bind: (parameters: unknown[]) => string;

  constructor(bind: Sql["bind"]) {
    this.bind = bind;
  }
}

/** Whatever is interpolated is sent as a parameter, unless it is itself SQL. */
export const sql = (texts: TemplateStringsArray, ...values: unknown[]) =>
  new Sql((parameters) => {
    const textOf = (value: unknown) =>
      value instanceof Sql ? value.bind(parameters) : `$${parameters.push(value ?? null)}`;
    return String.raw({ raw: texts }, ...values.map(textOf));
  });

/** For text of ours, and never a caller's. */
export const raw = (text: string) => new Sql(() => text);
