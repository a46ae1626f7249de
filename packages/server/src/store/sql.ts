/** A statement, or a part of one. */
export class Sql {
  readonly #texts: readonly string[];
  readonly #values: readonly unknown[];

  constructor(texts: readonly string[], values: readonly unknown[]) {
    this.#texts = texts;
    this.#values = values;
  }

  /** Its text, with `$1` and so on in place of the values, which are added to `parameters`. */
  bind(parameters: unknown[]): string {
    return this.#texts.reduce((before, text, i) => {
      const value = this.#values[i - 1] ?? null;
      return (
        before +
        (value instanceof Sql ? value.bind(parameters) : `$${parameters.push(value)}`) +
        text
      );
    });
  }
}

/** Whatever is interpolated is sent as a parameter, unless it is itself SQL. */
export const sql = (texts: TemplateStringsArray, ...values: unknown[]) => new Sql(texts, values);

/** For text of ours, and never a caller's. */
export const raw = (text: string) => new Sql([text], []);
