// Just enough WebAssembly to work on four floats at once, which JavaScript cannot do. The code is
// put together as the module loads, so the build needs no second compiler.

declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => { readonly buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: { readonly f: Kernel } };
};

export type Code = readonly number[];
/** Its arguments are addresses in `HEAP`, in bytes. */
export type Kernel = (...addresses: number[]) => void;

export const FLOAT_BYTES = 4;
export const LANES = 4;

/** 32 MB, which the trainer needs. Pages that are never written cost nothing. */
const memory = new WebAssembly.Memory({ initial: 512 });
export const HEAP = memory.buffer;
let used = 0;

/** Zeros that kernels can reach. They are never freed. */
export function allocate(floats: number): Float32Array {
  const block = new Float32Array(HEAP, used, floats);
  used += Math.ceil(block.byteLength / 64) * 64;
  return block;
}

/** LEB128. Stopping at six bits makes it right whether it is read as signed or not. */
const whole = (n: number): Code => (n < 64 ? [n] : [(n & 127) | 128, ...whole(n >> 7)]);
const sized = (code: Code): Code => [...whole(code.length), ...code];
const named = (name: string): Code => sized([...Buffer.from(name)]);
const simd =
  (opcode: number) =>
  (...operands: Code[]): Code => [...operands.flat(), 0xfd, ...whole(opcode)];

export const get = (local: number): Code => [0x20, local];
export const set = (local: number, value: Code): Code => [...value, 0x21, local];
export const integer = (n: number): Code => [0x41, ...whole(n)];
export const offset = (address: Code, bytes: Code): Code => [...address, ...bytes, 0x6a];
export const advance = (local: number, floats: number): Code =>
  set(local, offset(get(local), integer(floats * FLOAT_BYTES)));
export const addressAt = (address: Code): Code => [...address, 0x28, 2, 0];

/** Runs `body`, and again as long as the local `cursor` is short of the local `end`. */
export function until(cursor: number, end: number, body: readonly Code[]): Code {
  return [0x03, 0x40, ...body.flat(), ...get(cursor), ...get(end), 0x49, 0x0d, 0, 0x0b];
}

const place = (vector: number): Code => [2, ...whole(vector * LANES * FLOAT_BYTES)];
export const load = (local: number, vector = 0): Code => [...simd(0)(get(local)), ...place(vector)];
export const store = (local: number, vector: number, value: Code): Code => [
  ...simd(11)(get(local), value),
  ...place(vector),
];
/** One float, in every lane. */
export const loadOne = (local: number): Code => [...simd(9)(get(local)), ...place(0)];

export function storeLaneSum(local: number, vectorLocal: number): Code {
  const lane = (index: number): Code => [...simd(31)(get(vectorLocal)), index];
  const pair = (first: number): Code => [...lane(first), ...lane(first + 1), 0x92];
  return [...get(local), ...pair(0), ...pair(2), 0x92, 0x38, ...place(0)];
}

export function constant(value: number): Code {
  const lanes = Buffer.alloc(LANES * FLOAT_BYTES);
  for (let lane = 0; lane < LANES; lane++) lanes.writeFloatLE(value, lane * FLOAT_BYTES);
  return [...simd(12)(), ...lanes];
}

export const plus = simd(228);
export const minus = simd(229);
export const times = simd(230);
export const over = simd(231);
export const root = simd(227);
export const larger = simd(235);
export const exceeds = simd(68);
/** The first operand where the third holds, and elsewhere the second. */
export const either = simd(82);

/** Locals below this are integers, the arguments first. The rest are vectors. All start at 0. */
export const FIRST_VECTOR = 8;
const VECTOR_LOCALS = 32;
const [I32, V128] = [0x7f, 0x7b];

export function assemble(arity: number, body: readonly Code[]): Kernel {
  const locals = [2, FIRST_VECTOR - arity, I32, VECTOR_LOCALS, V128];
  const section = (id: number, entry: Code): Code => [id, ...sized([1, ...entry])];
  const bytes = Uint8Array.from([
    ...Buffer.from('\0asm\x01\0\0\0'),
    ...section(1, [0x60, ...sized(Array(arity).fill(I32)), 0]),
    ...section(2, [...named('host'), ...named('memory'), 2, 0, 1]),
    ...section(3, [0]),
    ...section(7, [...named('f'), 0, 0]),
    ...section(10, sized([...locals, ...body.flat(), 0x0b])),
  ]);
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), { host: { memory } }).exports.f;
}
