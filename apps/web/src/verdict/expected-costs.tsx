import type { Verdict } from "@credalgraph/core";
import { amount } from "@credalgraph/core/internal";

/** Each action's interval of cost, the cheapest at worst first. */
export function ExpectedCosts({ verdict: { expectedCosts } }: { verdict: Verdict }) {
  if (!expectedCosts) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="scrolls" aria-label="Expected costs" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Action</th>
            <th scope="col">Expected cost</th>
          </tr>
        </thead>
        <tbody>
          {expectedCosts
            .toSorted((a, b) => a.upper - b.upper)
            .map(({ answer, lower, upper }) => (
              <tr key={JSON.stringify(answer)}>
                <th scope="row">
                  {answer === null ? (
                    "Abstain"
                  ) : (
                    <>
                      Answer <bdi>{answer}</bdi>
                    </>
                  )}
                </th>
                <td>{[...new Set([amount(lower), amount(upper)])].join(" – ")}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}
