import { sum } from "@credalgraph/core/helpers";

/** Of each unit vector with its counterpart in fixtures/embeddings.json. */
export function cosines(vectors: number[][], reference: string[]): number[] {
  return reference.map((encoded, i) => {
    const bytes = Buffer.from(encoded, "base64");
    return sum(vectors[i]!.map((value, at) => value * bytes.readFloatLE(4 * at)));
  });
}
