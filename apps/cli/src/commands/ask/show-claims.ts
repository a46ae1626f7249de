import type { Verdict } from "@credalgraph/core";
import { printable } from "@credalgraph/core/helpers";
import { explain } from "@credalgraph/core/internal";
import { pad } from "../../terminal/table.ts";

/** A line for each claim, and under an unsure one the reason. */
export function drawClaims({ claims = [], status }: Verdict): string[] {
  return claims.flatMap(({ text, verdict }, i) => {
    const number = String(i + 1).padStart(String(claims.length).length);
    const answer = pad(verdict.answer ?? "unsure", "unsupported".length);
    const line = `${number}  ${answer}  ${printable(text.replace(/\s+/g, " "))}`;
    return verdict.answer || status === "unavailable" ? [line] : [line, `   ${explain(verdict)}`];
  });
}
