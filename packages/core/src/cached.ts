/** Computes once for each key, which must not change afterwards. If that throws, nothing is kept. */
export function cached<Key, Value>(
  cache: Pick<Map<Key, Value>, "has" | "get"> & { set(key: Key, value: Value): unknown },
  key: Key,
  compute: (key: Key) => Value,
): Value {
  if (!cache.has(key)) cache.set(key, compute(key));
  return cache.get(key)!;
}
