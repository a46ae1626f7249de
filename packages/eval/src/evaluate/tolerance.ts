import type { Profile } from "@credalgraph/core";
import { invalidOptions, quote } from "@credalgraph/core/internal";
import type { RunRow } from "@credalgraph/runs";
import { nonLevelIn } from "../levels.ts";

/** How many levels an evaluation lets an answer be off by. */
export class Tolerance {
  #levels: number | undefined;

  constructor(given: number | undefined) {
    if (given !== undefined && !(Number.isFinite(given) && given >= 0)) {
      throw invalidOptions(`The tolerance is ${quote(given)}. Give a number of levels, 0 or more.`);
    }
    this.#levels = given;
  }

  /** Refuses a row that has no levels, on which a tolerance would silently do nothing. */
  on(row: RunRow, profile: Profile | undefined): number {
    this.#levels ??= profile?.certificate?.tolerance ?? profile?.tolerance ?? 0;
    if (this.#levels === 0) return 0;
    const odd = nonLevelIn(row);
    if (odd === undefined) return this.#levels;
    throw invalidOptions(
      `A tolerance needs candidates that are numbers, but row ${quote(row.id)} has ${quote(odd)}. Leave it out.`,
    );
  }

  read(): { tolerance?: number } {
    return this.#levels ? { tolerance: this.#levels } : {};
  }

  warnings(certificate: Profile["certificate"]): string[] {
    const promised = certificate?.tolerance ?? 0;
    if (promised <= this.#levels!) return [];
    return [
      `The profile's promise allows a tolerance of ${promised}, and these figures only ${this.#levels}, so they may show more error than it promises.`,
    ];
  }
}
