// The verdicts on a record's fields and on a text's claims, each folded to a line.
import type { Verdict } from "@credalgraph/core";
import { objectionTo } from "@credalgraph/core/internal";
import { leadingRecord } from "@credalgraph/core/kinds/record";
import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";

/** Shows the verdict on one part. */
type View = ComponentType<{ verdict: Verdict }>;

export function Fields({ record, View }: { record: Verdict; View: View }) {
  const { fields = {}, unsure = [], unchecked = {} } = record;
  const names = new Set([...unsure, ...Object.keys(fields)]);
  const { answers } = leadingRecord(record);
  const textOf = (name: string) =>
    [answers.get(name) ?? []].flat().map((each) => answers.get(each) ?? each);
  return (
    <div class="parts">
      {[...names].map((name) => (
        <Part
          key={name}
          tone={unsure.includes(name) ? "unsure" : ""}
          title={`${name}: ${fields[name]?.answer ?? "not accepted"}`}
        >
          <p class="problem">{objectionTo(record, name)}</p>
          {fields[name] && <View verdict={fields[name]} />}
        </Part>
      ))}
      {Object.entries(unchecked).map(([name, member]) => (
        <Part key={name} tone="unchecked" title={name}>
          <p class="written">{textOf(name).join("\n")}</p>
          <p class="hint">From {member} alone. No gate has checked it, and no promise covers it.</p>
        </Part>
      ))}
    </div>
  );
}

export function Claims({ text: { claims = [], passage }, View }: { text: Verdict; View: View }) {
  const toneOf = ({ verdict }: (typeof claims)[number]) => verdict.answer ?? "unsure";
  return (
    <div class="parts">
      <p class="written passage">
        {claims.map((claim, i) => (
          <>
            {passage!.text.slice(claims[i - 1]?.end ?? 0, claim.start)}
            <mark class={toneOf(claim)}>
              {claim.text}
              <sup> {toneOf(claim)}</sup>
            </mark>
          </>
        ))}
        {passage!.text.slice(claims.at(-1)?.end)}
      </p>
      {claims.map((claim, i) => (
        <Part key={claim.start} tone={toneOf(claim)} title={`${i + 1}. ${claim.text}`}>
          <View verdict={claim.verdict} />
        </Part>
      ))}
    </div>
  );
}

/** A record may have thousands, so each is drawn only once it is opened. */
function Part(props: { title: string; tone: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <bdi>{props.title}</bdi>{" "}
        {props.tone && <span class={`badge ${props.tone}`}>{props.tone}</span>}
      </summary>
      {isOpen && props.children}
    </details>
  );
}
