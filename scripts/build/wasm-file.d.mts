// The part of wasm-file.mjs that TypeScript uses.

export const SECTION: Readonly<Record<'code', number>>;

export class Reader {
  position: number;
  constructor(bytes: Uint8Array);
  byte(): number;
  integer(signed?: boolean): number;
  take(length: number): Uint8Array;
  sized(): Uint8Array;
  list<T>(readItem: (reader: Reader) => T): T[];
}

export interface Instruction {
  readonly opcode: number;
  readonly operand: number | undefined;
  readonly position: number;
}

export function encodeInteger(value: number): Uint8Array;
export function encodeSized(bytes: Uint8Array): Uint8Array;
export function readItems<T>(wasm: Uint8Array, id: number, readItem: (reader: Reader) => T): T[];
export function withItems(wasm: Uint8Array, id: number, items: Uint8Array[][]): Buffer;
export function readInstructions(body: Uint8Array): Instruction[];
