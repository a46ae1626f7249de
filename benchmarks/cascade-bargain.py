"""BARGAIN's cost over the reference's own, for cascade.ts: RUN REFERENCE MAX_ERROR SEEDS.

`inAll` counts every call that it makes. `share` leaves out the samples that set its threshold, and so
is what a further question would cost. For each, it gets the cheap model that is best in hindsight.
"""

import json
import sys

import numpy as np
from BARGAIN import BARGAIN_A, Oracle, Proxy

path, reference, max_error, seeds = sys.argv[1:]
with open(path) as lines:
    rows = [row for row in map(json.loads, lines) if all(row["members"].values())]


def answer(row, member):
    return int(np.argmax(rows[row]["members"][member]))


class RecordedProxy(Proxy):
    def __init__(self, member):
        super().__init__(verbose=False, max_workers=1)
        self.member = member

    def proxy_func(self, row):
        return answer(row, self.member), max(rows[row]["members"][self.member])


class RecordedOracle(Oracle):
    def oracle_func(self, row, proxy_output):
        return proxy_output == answer(row, reference), answer(row, reference)


def costs(member, seed):
    order = np.random.default_rng(seed).permutation(len(rows))
    oracle = RecordedOracle(verbose=False, max_workers=1)
    target = 1 - float(max_error)
    bargain = BARGAIN_A(RecordedProxy(member), oracle, target, delta=0.1, verbose=False, seed=seed)
    _, asked = bargain.process(order, return_oracle_usage=True)

    # Its own ranking, surest first. Past the last row that the proxy answered, the oracle is policy.
    ranking = np.argsort([max(rows[row]["members"][member]) for row in order])[::-1]
    asked = np.array(asked)[ranking]
    price = np.array([rows[row]["cost"][reference] for row in order[ranking]])
    threshold = np.flatnonzero(~asked).max(initial=-1) + 1
    proxy = sum(row["cost"][member] for row in rows)
    return (proxy + np.array([price[threshold:].sum(), price[asked].sum()])) / price.sum()


others = [member for member in rows[0]["members"] if member != reference]
means = [np.mean([costs(member, seed) for seed in range(int(seeds))], axis=0) for member in others]
share, in_all = np.min(means, axis=0)
print(json.dumps({"share": share, "inAll": in_all}))
