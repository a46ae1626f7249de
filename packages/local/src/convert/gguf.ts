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
  const parts: Buffer[] = [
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
  if ("bytes" in value) return numbers(VALUE_TYPE.uint8, Uint8Array.from(value.bytes));
  if ("int32s" in value) return numbers(VALUE_TYPE.int32, Int32Array.from(value.int32s));
  if ("float32s" in value) return numbers(VALUE_TYPE.float32, Float32Array.from(value.float32s));
  return array(VALUE_TYPE.string, value.strings.length, Buffer.concat(value.strings.map(string)));
}

function numbers(type: number, values: Uint8Array | Int32Array | Float32Array): Buffer[] {
  return array(type, values.length, Buffer.from(values.buffer));
}

function array(type: number, length: number, items: Buffer): Buffer[] {
  return [uint32(VALUE_TYPE.array), uint32(type), uint64(length), items];
}

function string(text: string): Buffer {
  const bytes = Buffer.from(text);
  return Buffer.concat([uint64(bytes.length), bytes]);
}

// GGUF is little-endian, as typed arrays are on x64 and Arm.
const uint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const float32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
