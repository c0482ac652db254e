import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '../core/bytes.js';
import type { Point } from '../core/types.js';

/** What an operation gives. */
export type Result = Uint8Array | boolean | Point | { toBytes(): Uint8Array };

/** An operation on fixed inputs. */
export interface Check {
  /** Names the operation in a verdict, and its known answer. */
  readonly name: string;
  readonly rounds: number;
  run(): readonly Result[];
}

/**
 * The rounds of an operation whose outer functions run once each. JavaScriptCore optimises a
 * function at a count of 50,000, to which a call adds 15 and a turn of a loop adds one.
 */
export const HOT_ROUNDS = 3600;

function encode(result: Result): Uint8Array {
  if (typeof result === 'boolean') return Uint8Array.of(Number(result));
  if (result instanceof Uint8Array) return result;
  // A compressed point would show only the sign of a wrong y.
  return 'group' in result ? result.toBytes({ compressed: false }) : result.toBytes();
}

/** The form of a known answer: the first 8 bytes of the SHA-256 of the results, in hex. */
export function digest(results: readonly Result[]): string {
  const hash = sha256.create();
  for (const result of results) hash.update(encode(result));
  return bytesToHex(hash.digest().subarray(0, 8));
}
