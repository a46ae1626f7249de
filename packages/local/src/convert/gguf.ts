// The GGUF 3 header: https://github.com/ggml-org/ggml/blob/master/docs/gguf.md

type Value =
  | { uint32: number }
  | { float32: number }
  | { bool: boolean }
  | { string: string }
  | { strings: readonly string[] }
  | { bytes: Uint8Array }
  | { float32s: readonly number[] }
  | { int32s: readonly number[] };

export type Metadata = Record<string, Value>;

export interface TensorInfo {
  name: string;
  /** Outermost first, as in PyTorch. GGUF lists them in reverse. */
  shape: readonly number[];
  type: keyof typeof TENSOR_TYPE;
  bytes: number;
}

export const POOLING = { mean: 1, cls: 2, last: 3 };

const VERSION = 3;
const ALIGNMENT = 32;
const TENSOR_TYPE = { F32: 0, Q8_0: 8 };
const VALUE_TYPE = { uint8: 0, uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };

/** The zeros that bring `bytes` up to the next boundary. */
export function padding(bytes: number): Uint8Array {
  return new Uint8Array((ALIGNMENT - (bytes % ALIGNMENT)) % ALIGNMENT);
}

/** All that precedes the data of the tensors, which must follow in order, each padded. */
export function ggufHeader(metadata: Metadata, tensors: readonly TensorInfo[]): Buffer {
  const entries = Object.entries(metadata);
  const parts = [
    Buffer.from("GGUF"),
    uint32(VERSION),
    uint64(tensors.length),
    uint64(entries.length),
  ];
  for (const [key, value] of entries) parts.push(string(key), Buffer.concat(typed(value)));

  let offset = 0;
  for (const { name, shape, type, bytes } of tensors) {
    parts.push(string(name), uint32(shape.length), ...shape.toReversed().map(uint64));
    parts.push(uint32(TENSOR_TYPE[type]), uint64(offset));
    offset += bytes + padding(bytes).length;
  }
  const header = Buffer.concat(parts);
  return Buffer.concat([header, padding(header.length)]);
}

function typed(value: Value): Buffer[] {
  if ("uint32" in value) return [uint32(VALUE_TYPE.uint32), uint32(value.uint32)];
  if ("float32" in value) return [uint32(VALUE_TYPE.float32), float32(value.float32)];
  if ("bool" in value) return [uint32(VALUE_TYPE.bool), Buffer.of(Number(value.bool))];
  if ("string" in value) return [uint32(VALUE_TYPE.string), string(value.string)];
  if ("strings" in value) return array(VALUE_TYPE.string, value.strings.map(string));
  if ("float32s" in value) return array(VALUE_TYPE.float32, value.float32s.map(float32));
  if ("bytes" in value)
    return array(
      VALUE_TYPE.uint8,
      Array.from(value.bytes, (byte) => Buffer.of(byte)),
    );
  return array(VALUE_TYPE.int32, value.int32s.map(uint32));
}

function array(type: number, items: Buffer[]): Buffer[] {
  return [uint32(VALUE_TYPE.array), uint32(type), uint64(items.length), Buffer.concat(items)];
}

function string(text: string): Buffer {
  const bytes = Buffer.from(text);
  return Buffer.concat([uint64(bytes.length), bytes]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

function uint64(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(8);
  bytes.writeBigUInt64LE(BigInt(value));
  return bytes;
}

function float32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeFloatLE(value);
  return bytes;
}
