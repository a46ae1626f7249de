import type { Verdict } from "@credalgraph/core";
import { explain, objectionTo } from "@credalgraph/core/internal";
import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { Reports } from "./reports.tsx";

interface Props {
  record: Verdict;
  /** Shows the verdict on one field. */
  View: ComponentType<{ verdict: Verdict }>;
}

/** The ruling on a record, and each field's, to open. */
export function RecordView({ record, View }: Props) {
  return (
    <div class="stack">
      <div role="status">
        <span class={`badge ${record.status}`}>{record.status}</span>
        <p class="reason">{explain(record)}</p>
      </div>
      {Object.keys(record.fields!).map((name) => (
        <FieldView key={name} {...{ record, name, View }} />
      ))}
      <Reports verdict={record} />
    </div>
  );
}

function FieldView({ record, name, View }: Props & { name: string }) {
  const verdict = record.fields![name]!;
  const [isOpen, setOpen] = useState(false);
  const objection = objectionTo(record, name);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <bdi>{name}</bdi>
        {": "}
        <b>
          <bdi>{verdict.answer}</bdi>
        </b>{" "}
        {record.unsure!.includes(name) && <span class="badge abstain">unsure</span>}
      </summary>
      {objection && <p class="problem">{objection}</p>}
      {isOpen && <View verdict={verdict} />}
    </details>
  );
}
