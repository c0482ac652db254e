// Reads a timelock file as far as its recipients. `age-encryption` does all the cryptography of
// the envelope, but its own header parser is private and asynchronous.
import { armor } from 'age-encryption';
import { MillerloopError, typeError } from '../core/errors.js';
import { isUint8Array } from '../core/kinds.js';

const VERSION_LINE = 'age-encryption.org/v1\n';
const BEGIN = '-----BEGIN AGE ENCRYPTED FILE-----';
const END = '-----END AGE ENCRYPTED FILE-----';
// Room for hundreds of recipients, and a bound on the work that a hostile header causes.
const MAX_HEADER_SIZE = 0x1_0000;

/** What a timelock file is locked to. */
export interface TimelockTarget {
  /** The round whose signature opens the file. */
  round: number;
  /** The hash of the chain, in lower-case hex. */
  chainHash: string;
}

/** The error for a file that cannot be read. */
export function invalidFile(reason: string, cause?: unknown): MillerloopError {
  return new MillerloopError('INVALID_CIPHERTEXT', `ciphertext ${reason}`, { cause });
}

/** Decodes a text file: UTF-8, or the UTF-16 with a byte-order mark that Windows shells write. */
function decodeText(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** Undoes what editors and mail do to armor: a byte-order mark, other line ends, blank space. */
function dearmor(text: string): Uint8Array {
  const start = text.indexOf(BEGIN);
  const end = text.indexOf(END);
  if (start < 0) throw invalidFile(`is not an age file: it has no line "${BEGIN}"`);
  if (end < start + BEGIN.length) throw invalidFile(`is cut off: it has no line "${END}"`);
  const withoutSpace = (part: string) => part.replace(/[ \t\r\n\u00a0\ufeff]+/g, '');
  if (withoutSpace(text.slice(0, start))) throw invalidFile('has text before its BEGIN line');
  if (withoutSpace(text.slice(end + END.length))) throw invalidFile('has text after its END line');

  const lines = withoutSpace(text.slice(start + BEGIN.length, end)).match(/[^]{1,64}/g) ?? [];
  try {
    return armor.decode([BEGIN, ...lines, END].join('\n'));
  } catch (cause) {
    throw invalidFile('is damaged: its armor is not valid base64', cause);
  }
}

const startsAsAge = (bytes: Uint8Array) =>
  new TextDecoder().decode(bytes.subarray(0, VERSION_LINE.length)) === VERSION_LINE;

/** The binary age file in `value`: armored text, or the bytes of an armored or binary file. */
export function readAgeFile(value: unknown): Uint8Array {
  // A copy, as decryption is asynchronous and the caller may reuse its buffer.
  if (isUint8Array(value) && startsAsAge(value)) return new Uint8Array(value);
  if (typeof value !== 'string' && !isUint8Array(value)) {
    throw typeError('ciphertext', 'a string or a Uint8Array', value);
  }
  if (typeof value === 'string' && value.startsWith(VERSION_LINE)) {
    throw invalidFile('is a binary age file that was read as text: pass its bytes');
  }
  const file = dearmor(typeof value === 'string' ? value : decodeText(value));
  if (!startsAsAge(file)) throw invalidFile('is not an age file of version 1');
  return file;
}

function readTarget(args: string[]): TimelockTarget {
  const [, round, chainHash] = args;
  const isRound = /^[1-9]\d*$/.test(round) && Number.isSafeInteger(Number(round));
  if (args.length !== 3 || !isRound || !/^[0-9a-f]{64}$/i.test(chainHash)) {
    throw invalidFile('has a tlock stanza without a valid round and chain hash');
  }
  return { round: Number(round), chainHash: chainHash.toLowerCase() };
}

/** The file's timelock stanzas, at least one, each with its place among all the stanzas. */
export function readLocks(file: Uint8Array): (TimelockTarget & { index: number })[] {
  const head = new TextDecoder().decode(file.subarray(0, MAX_HEADER_SIZE));
  const end = head.indexOf('\n--- ');
  if (end < 0) throw invalidFile('has an age header that is cut off or over 64 KiB long');
  const locks = head
    .slice(0, end)
    .split('\n')
    .filter((line) => line.startsWith('-> '))
    .map((line) => line.split(' ').slice(1))
    .flatMap((args, index) => (args[0] === 'tlock' ? [{ ...readTarget(args), index }] : []));
  if (locks.length === 0) throw invalidFile('is an age file, but has no timelock recipient');
  return locks;
}
