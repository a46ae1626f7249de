import { groupBy } from "@credalgraph/core/helpers";
import { UNSUPPORTED } from "../asking/unscored.ts";
import { costPerMethod } from "../metrics/cost.ts";
import type { Cost, Gap } from "../result.ts";
import type { Observation } from "../running/study.ts";

export function gapsIn(log: readonly Observation[]): Gap[] {
  const groups = groupBy(
    log.filter(({ gap }) => gap),
    ({ model, method, gap }) => JSON.stringify([model, method.id, gap!.code]),
  );
  return [...groups.values()].map((own) => {
    const { model, method, gap } = own[0]!;
    return {
      model,
      method: method.name,
      code: gap!.code,
      message: gap!.message,
      count: own.length,
    };
  });
}

export function costsIn(log: readonly Observation[]): Cost[] {
  const attempted = log.filter(({ gap }) => gap?.code !== UNSUPPORTED);
  return [...groupBy(attempted, ({ model }) => model)].flatMap(([model, own]) => {
    const costs = costPerMethod(own.map(({ method, usage }) => ({ method: method.name, usage })));
    return Object.entries(costs).map(([method, usage]) => ({ model, method, ...usage }));
  });
}
