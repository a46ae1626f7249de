import type { Price, TieredPrice } from "@credalgraph/core";
import { calcPrice, type MatchLogic, type ModelPrice } from "@pydantic/genai-prices";

/** A provider's own price, in US dollars, from the installed `@pydantic/genai-prices`. */
export interface ListPrice extends TieredPrice {
  /** The model that was matched in the catalogue. */
  model: string;
}

/** Providers whose names here are also the catalogue's, and who charge everyone alike. */
const LISTED = ["openai", "google", "anthropic", "openrouter"];
const RATES = {
  input: "input_mtok",
  output: "output_mtok",
  cacheRead: "cache_read_mtok",
  cacheWrite: "cache_write_mtok",
};
const DATE_SUFFIX = /-(\d{4}-\d{2}-\d{2}|\d{8})$/;

/**
 * The catalogue also matches by prefix, which gives an unknown model the price of a sibling. So
 * the name must be one that it spells out, or a dated snapshot of one.
 */
export function listPriceOf(
  providerId: string,
  name: string,
  serviceTier = "default",
): ListPrice | undefined {
  const isUsual = serviceTier === "default" || serviceTier === "auto";
  const options = { providerId, ...(!isUsual && { priceContext: { service_tier: serviceTier } }) };
  const found = LISTED.includes(providerId) ? calcPrice({}, name, options) : null;
  if (!found) return undefined;
  const { model, model_price: rates } = found;
  const isListed = model.price_variants?.some(({ when }) => when.service_tier === serviceTier);
  if (!isUsual && !isListed) return undefined;
  const names = [model.id, ...spelledOut(model.match)];
  if (!names.includes(name) && !names.includes(name.replace(DATE_SUFFIX, ""))) return undefined;
  if (rates[RATES.input] === undefined || rates[RATES.output] === undefined) return undefined;

  const starts = Object.values(RATES).flatMap((key) => tiersOf(rates[key]).map((t) => t.start));
  const tiers = [...new Set(starts)]
    .sort((a, b) => a - b)
    .map((above) => ({ above, ...priceAt(rates, above + 1) }));
  return { model: model.id, ...priceAt(rates, 0), ...(tiers.length > 0 && { tiers }) };
}

function spelledOut(match: MatchLogic): string[] {
  if ("or" in match) return match.or.flatMap(spelledOut);
  return "equals" in match ? [match.equals] : [];
}

function priceAt(rates: ModelPrice, inputTokens: number): Price {
  const entries = Object.entries(RATES).flatMap(([name, key]) => {
    const rate = rates[key];
    const tier = tiersOf(rate).findLast(({ start }) => inputTokens > start);
    const value = typeof rate === "object" ? (tier?.price ?? rate.base) : rate;
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}

function tiersOf(rate: ModelPrice[string]) {
  return typeof rate === "object" ? rate.tiers : [];
}
