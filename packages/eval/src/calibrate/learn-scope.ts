import type { Profile } from "@credalgraph/core";
import { groupBy } from "@credalgraph/core/helpers";
import { type QuestionScope, questionScopeOf } from "@credalgraph/core/internal";
import { kindNameOf } from "@credalgraph/core/kinds";
import type { RunRow } from "@credalgraph/runs";

/** A few stray rows of another kind say nothing of how that kind's questions vary. */
const FEWEST_TO_VARY = 5;

/** What a certified profile covers: the questions and members of the rows that made it. */
export function learnScope(profile: Profile, rows: readonly RunRow[]): Profile["scope"] {
  const questions = [...groupBy(rows, kindNameOf)].flatMap(([kind, own]) =>
    questionsCovered(kind, own.map(questionScopeOf)),
  );
  const members = profile.members.map((id) => {
    const ways = (part: "server" | "tuning") =>
      distinct(rows.map(({ framing }) => framing?.members?.[id]?.[part]).filter(Boolean));
    return [id, { server: ways("server"), tuning: ways("tuning") }];
  });
  return { questions: distinct(questions), members: Object.fromEntries(members) };
}

/** Those that were seen, less whatever most rows had their own of, as in an exam. */
function questionsCovered(name: string, asked: QuestionScope[]): QuestionScope[] {
  if (areMostlyUnique(asked.map(({ candidates }) => candidates))) return [{ kind: name }];
  const isAnyWording = areMostlyUnique(asked.map((each) => `${each.candidates} ${each.wording}`));
  return asked.map(({ kind, candidates, wording }) => ({
    kind,
    candidates,
    wording: isAnyWording ? undefined : wording,
  }));
}

function areMostlyUnique(values: unknown[]): boolean {
  const unique = [...groupBy(values, String).values()].filter(({ length }) => length === 1).length;
  return unique > Math.max(values.length / 2, FEWEST_TO_VARY);
}

/** In an order that owes nothing to the rows', and as JSON would store them. */
function distinct<T>(values: T[]): T[] {
  const texts = new Set(values.map((value) => JSON.stringify(value)));
  return [...texts].sort().map((text) => JSON.parse(text));
}
