// The controls of a record's form, one for each part of its schema.
import type { Verdict } from "@credalgraph/core";
import { objectionTo } from "@credalgraph/core/internal";
import {
  type Answers,
  type Field,
  isField,
  isWithin,
  itemNamesIn,
  type List,
  NOT_STATED,
  nameOfWhole,
} from "@credalgraph/core/kinds/record";
import { allPlacesIn, doubtOn, isInDoubt, type Place, placesIn } from "./record-draft.ts";

export interface Editor {
  draft: Answers;
  /** Undefined removes an entry. */
  change(...entries: [name: string, value: string | string[] | undefined][]): void;
  /** None where it must not sway the reviewer, or an answer stands. */
  verdict: Verdict | undefined;
  fault: { path: string; problem: string } | undefined;
}

interface Props<Kind = Place["part"]> {
  place: Place & { part: Kind };
  editor: Editor;
}

export function holdsDoubt({ verdict }: Editor, { name }: Place): boolean {
  return !!verdict?.unsure?.some((each) => isWithin(each, name));
}

export function PartControl({ place, editor }: Props) {
  const { part } = place;
  if (isField(part)) return <FieldControl place={{ ...place, part }} editor={editor} />;
  if (part.type === "list") return <ListControl place={{ ...place, part }} editor={editor} />;
  return placesIn(place, editor.draft).map((inner) => (
    <PartControl key={inner.name} place={inner} editor={editor} />
  ));
}

function FieldControl({ place, editor }: Props<Field>) {
  const { part, name, path } = place;
  const { draft, change, verdict, fault } = editor;
  const value = String(draft.get(name) ?? "");
  const isUnsure = verdict && isInDoubt(verdict, name) && !part.name.endsWith("[]");
  const { candidates = [], noneOfThese } = (isUnsure && verdict!.fields![name]) || {};
  const options = [...new Set([...part.options.map(({ answer }) => answer), NOT_STATED])];
  const offers = new Set([...candidates.filter((each) => each !== noneOfThese), NOT_STATED]);
  const control = {
    value,
    "data-path": path,
    "aria-invalid": fault?.path === path,
    onInput: (event: { currentTarget: { value: string } }) =>
      change([name, event.currentTarget.value]),
  };
  return (
    <div class="stack tight">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: either branch below is its control */}
      <label class="field">
        <Title {...{ part, isUnsure }} />
        {part.type === "choice" ? (
          <select {...control}>
            {["", ...options].map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        ) : part.type === "string" ? (
          <textarea {...control} rows={value.split("\n").length} dir="auto" />
        ) : (
          <input
            type="text"
            {...control}
            placeholder={part.type === "number" ? "" : "2031-12-31"}
          />
        )}
      </label>
      {part.type !== "choice" && (isUnsure || !value) && (
        <div class="row offers">
          {[...offers].map((each) => (
            <button type="button" key={each} onClick={() => change([name, each])}>
              <bdi>{each}</bdi>
            </button>
          ))}
        </div>
      )}
      <Problem {...{ editor, place }} objection={verdict && objectionTo(verdict, name)} />
    </div>
  );
}

function ListControl({ place, editor }: Props<List>) {
  const { part, name, path } = place;
  const { draft, change, verdict } = editor;
  const items = placesIn(place, draft);
  const whole = nameOfWhole(name);
  const taken = items.map((item) => draft.get(item.name));
  const isFull = part.labels?.every((label) => taken.includes(label));

  function add() {
    const item = { part: part.item, name: `${name}[+${Math.random().toString(36)}]`, path };
    const optional = placesIn(item, draft).filter(({ part }) => isField(part) && part.isOptional);
    change(
      [name, [...itemNamesIn(draft, name), item.name]],
      ...optional.map((each): [string, string] => [each.name, NOT_STATED]),
    );
  }

  return (
    <fieldset class="stack tight" data-path={path} tabIndex={-1}>
      <legend>
        <Title part={part} isUnsure={holdsDoubt(editor, place)} />
      </legend>
      {items.map((item, i) => (
        <ItemControl key={item.name} place={item} editor={editor} number={i + 1} list={name} />
      ))}
      <Problem
        {...{ editor, place }}
        objection={verdict?.unsure?.includes(whole) && "An item may be missing."}
      />
      <div class="row">
        <button type="button" disabled={isFull} onClick={add}>
          Add to {part.key}
        </button>
      </div>
    </fieldset>
  );
}

/** One that the panel is sure of is folded to a line of its values. */
function ItemControl({ place, editor, number, list }: Props & { number: number; list: string }) {
  const { part, name, path } = place;
  const { draft, change } = editor;
  const values = [place, ...allPlacesIn(place, draft)].map((each) => draft.get(each.name));
  const gist = values.filter((value) => typeof value === "string" && value !== NOT_STATED);
  const isDoubted = draft.has(doubtOn(name));
  const others = itemNamesIn(draft, list).filter((each) => each !== name);
  return (
    <details class="list-item" open={name.includes("[+") || holdsDoubt(editor, place)}>
      <summary>
        {number}. <bdi>{gist.join(" · ")}</bdi>{" "}
        {isDoubted && <span class="badge unsure">unsure if it belongs</span>}
      </summary>
      <div class="stack">
        <div class="row">
          {isDoubted && (
            <button
              type="button"
              data-path={path}
              onClick={() => change([doubtOn(name), undefined])}
            >
              Keep item {number}
            </button>
          )}
          <button type="button" onClick={() => change([list, others])}>
            Remove item {number}
          </button>
        </div>
        {part.type === "object" && <Problem {...{ editor, place }} />}
        <PartControl {...{ place, editor }} />
      </div>
    </details>
  );
}

function Title({ part, isUnsure }: { part: Field | List; isUnsure: boolean | undefined }) {
  return (
    <span>
      <bdi>{part.path.replace(/^\./, "") || part.name}</bdi>{" "}
      {isUnsure && <span class="badge unsure">unsure</span>}
      {part.isUnchecked && <span class="badge">unchecked</span>}{" "}
      <span class="hint">{part.description}</span>
    </span>
  );
}

/** What is wrong with the reviewer's value, or else with the panel's. */
function Problem({ editor: { fault }, place, objection }: Props & { objection?: string | false }) {
  if (fault?.path === place.path) return <p class="problem">{fault.problem}</p>;
  return objection ? <p class="hint">{objection}</p> : null;
}
