/** Commands that are a character in plain text. */
const SYMBOLS = new Map(
  `alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ kappa κ lambda λ mu μ
  nu ν xi ξ pi π rho ρ sigma σ tau τ phi φ varphi φ chi χ psi ψ omega ω Gamma Γ Delta Δ Theta Θ
  Lambda Λ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω infty ∞ sqrt √ pm ± mp ∓ times × cdot * div ÷ le ≤ leq ≤
  ge ≥ geq ≥ ne ≠ neq ≠ lt < gt > approx ≈ in ∈ cup ∪ cap ∩ emptyset ∅ varnothing ∅ to → degree °
  lvert | rvert | langle ⟨ rangle ⟩ dfrac \\frac tfrac \\frac`
    .match(/\S+\s+\S+/g)!
    .map((pair) => pair.split(/\s+/) as [string, string]),
);
/** Logs that strip spaces leave the backslash of ",\ " behind. */
const SPACING =
  /(?<=,)\\(?=[-\d]|\\[a-z])|\\\\|\\(?:[,;: ]|(?:q?quad|displaystyle|textstyle)(?![a-z]))/g;
const SIZING = /\\(?:!|(?:left|right|[bB]igg?[lr]?)(?![a-zA-Z]))/g;
const FONT = /\\(?:text(?:bf|it|rm)?|math(?:rm|bf|it)|mbox|operatorname) ?\{([^{}]*)\}/g;
const RAISED = /[⁰¹²³⁴-⁹⁺⁻ⁿ]+/g;

/** LaTeX and Unicode maths as plain text, as far as that needs no parsing: \frac and braces stay. */
export function withoutLatex(text: string): string {
  return text
    .replace(SPACING, (space) => (space === "\\\\" ? " \\\\ " : " "))
    .replace(SIZING, "")
    .replace(FONT, " $1")
    .replace(/\^ ?(?:\\circ|\{ ?\\circ ?\})/g, "°")
    .replace(/\\([a-zA-Z]+)/g, (command, name) => SYMBOLS.get(name) ?? command)
    .replace(/\\([$%])|\{(,)\}/g, "$1$2")
    .replace(RAISED, (raised) => `^{${raised.normalize("NFKC").replace("−", "-")}}`)
    .replace(/[¼-¾⅐-⅞]/g, (part) => `\\frac{${part.normalize("NFKC").replace("⁄", "}{")}}`)
    .replace(/[·⋅]/g, "*")
    .replace(/\s+/g, " ")
    .trim();
}
