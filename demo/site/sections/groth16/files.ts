// Tells snarkjs's files apart by their content, whatever they are named.
import { messageOf } from '../../worker/values.js';
import type { Documents } from './sample.js';

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export type Role = keyof Documents | 'zkey' | 'wtns';

const MAX_JSON_BYTES = 4 * 2 ** 20;

/** Windows PowerShell redirects output as UTF-16. */
export function textOf(bytes: Uint8Array): string {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0]] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Parses JSON, and keeps bare numbers as text, as a double would round them. */
export const parse = <T>(text: string): T =>
  JSON.parse(
    text.replace(/"(?:\\.|[^"\\])*"|(-?\d[\d.eE+-]*)/g, (token, number) =>
      number ? `"${number}"` : token,
    ),
  );

export function roleOf({ name, bytes }: Upload): Role {
  const magic = String.fromCharCode(...bytes.subarray(0, 4));
  if (magic === 'zkey' || magic === 'wtns') return magic;
  if (bytes.length > MAX_JSON_BYTES) {
    throw new Error(`${name} is not a .zkey or .wtns file, and JSON is limited to 4 MiB.`);
  }
  let json: unknown;
  try {
    json = JSON.parse(textOf(bytes));
  } catch (cause) {
    const problem = `${name} is not JSON, a .zkey file or a .wtns file: ${messageOf(cause)}.`;
    throw new Error(problem, { cause });
  }
  if (Array.isArray(json) && json.every((item) => typeof item !== 'object')) return 'signals';
  if (Object.hasOwn(Object(json), 'vk_alpha_1')) return 'key';
  if (Object.hasOwn(Object(json), 'pi_a')) return 'proof';
  throw new Error(
    `${name} is not a Groth16 verification key, a proof or a list of public signals.`,
  );
}
