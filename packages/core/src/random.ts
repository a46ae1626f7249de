/** Repeatable numbers in [0, 1): a Weyl sequence from the hashed seed, through a 32-bit mixer. */
export function seededRandom(seed: string | number): () => number {
  const text = String(seed);
  let state = 0;
  for (let i = 0; i < text.length; i++) state = mix(state + text.charCodeAt(i) + 1);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
}

/** A copy in an order that Fisher and Yates's method draws. */
export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = Math.floor(random() * (last + 1));
    [result[last], result[pick]] = [result[pick]!, result[last]!];
  }
  return result;
}

/** MurmurHash3's finaliser. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A hash of some text, as 16 hex digits. It tells texts apart, and is no proof against forgery. */
export function shortHash(text: string): string {
  const word = (salt: number) => Math.floor(seededRandom(salt + text)() * 2 ** 32);
  return [1, 2].map((salt) => word(salt).toString(16).padStart(8, "0")).join("");
}
