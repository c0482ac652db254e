// Wasm is embedded as printable ASCII, written by scripts/build/embed.ts. Base64 would hide the
// byte boundaries from gzip, and make a bundle about a third larger.
//
// The text starts with the 256 byte values in hex, most frequent first. Each later byte is given
// by its rank in that list, as one base-92 digit if it is below 89, and as two otherwise.
import { parseHex } from './bytes.js';

const FIRST_DIGIT = 35;
const BASE = 92;
const SHORT_RANKS = 89;

/** The wasm bytes that `text` spells. */
export function decodeEmbedded(text: string): Uint8Array<ArrayBuffer> {
  const byRank = parseHex(text.slice(0, 512), 'embedded wasm');
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 512; at < text.length;) {
    let rank = text.charCodeAt(at++) - FIRST_DIGIT;
    if (rank >= SHORT_RANKS) {
      rank = SHORT_RANKS + (rank - SHORT_RANKS) * BASE + text.charCodeAt(at++) - FIRST_DIGIT;
    }
    bytes[length++] = byRank[rank];
  }
  return bytes.subarray(0, length);
}
