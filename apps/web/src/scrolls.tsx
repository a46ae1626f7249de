import type { ComponentProps } from "preact";

type Props = ComponentProps<"section"> & { label: string; box?: ComponentProps<"section">["ref"] };

/** A box of limited height. */
export function Scrolls({ label, box, class: names = "", ...rest }: Props) {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
  return <section class={`scrolls ${names}`} aria-label={label} tabIndex={0} ref={box} {...rest} />;
}
