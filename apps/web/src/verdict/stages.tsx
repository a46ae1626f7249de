import type { CascadeProgress, Profile, Verdict } from "@credalgraph/core";
import { askingOrder, profileIdOf } from "@credalgraph/core/internal";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** The panel's present profile, which knows who is in each stage. */
export const ProfileContext = createContext<Profile | undefined>(undefined);

/** How far a cascade went. A verdict of an earlier profile gets no members' names. */
export function Stages({ verdict: { cascade, certificate } }: { verdict: Verdict }) {
  const profile = useContext(ProfileContext);
  if (!cascade) return null;
  const order = profile && profileIdOf(profile) === certificate?.profileId && askingOrder(profile);
  return (
    <ol class="stages" aria-label="The cascade's stages">
      {Array.from({ length: cascade.stages }, (_, i) => (
        <li key={i} class={i < cascade.stage ? "asked" : undefined}>
          <b>Stage {i + 1}</b> {order && <bdi>{order[i]?.members.join(", ")}</bdi>}
          <span class="hint">{outcomeOf(i + 1, cascade)}</span>
        </li>
      ))}
    </ol>
  );
}

function outcomeOf(place: number, { stage, stop }: CascadeProgress): string {
  const isSettled = stop === "decided-early" || stop === "last-stage";
  if (place < stage) return "left it open";
  if (place > stage) return isSettled ? "not needed" : "not asked";
  return isSettled ? "decided" : "lacks a report";
}
