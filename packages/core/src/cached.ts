/** Computes once for each key, which must not change afterwards. If that throws, nothing is kept. */
export function cached<Key extends object, Value>(
  cache: WeakMap<Key, Value>,
  key: Key,
  compute: (key: Key) => Value,
): Value {
  if (!cache.has(key)) cache.set(key, compute(key));
  return cache.get(key)!;
}
