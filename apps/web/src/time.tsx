export function Time({ at }: { at: string }) {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return <time dateTime={at}>{new Date(at).toLocaleString([], style)}</time>;
}
