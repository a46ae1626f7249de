/**
 * Names members after their models: `openai:gpt-6-luna` is `gpt-6-luna`. Different models of one
 * name keep their whole text, and a repeated one is numbered, so the order of flags never matters.
 */
export function nameMembers(models: readonly string[]): Record<string, string> {
  const members = new Map<string, string>();
  for (const model of models) {
    const isShared = models.some(
      (other) => other !== model && shortName(other) === shortName(model),
    );
    const name = isShared ? model : shortName(model);
    const isTaken = (id: string) =>
      members.has(id) || (id !== name && models.some((other) => shortName(other) === id));
    let id = name;
    for (let copy = 2; isTaken(id); copy++) id = `${name}-${copy}`;
    members.set(id, model);
  }
  return Object.fromEntries(members);
}

function shortName(model: string): string {
  const path = model.slice(model.indexOf(":") + 1);
  const last = path.split(/[/\\]/).findLast(Boolean);
  return last?.replace(/\.gguf$/i, "") || model;
}
