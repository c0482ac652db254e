// Reads a timelock file as far as its recipients. `age-encryption` does all the cryptography of
// the envelope, but its own header parser is private and asynchronous.
import { readBytes } from '../core/arguments.js';
import { MillerloopError, typeError } from '../core/errors.js';
import { isUint8Array } from '../core/kinds.js';
import { dearmor, dearmoredSize } from './armor.js';
import { invalidFile } from './invalid-file.js';

const VERSION_LINE = 'age-encryption.org/v1\n';
// The most that Node's `readFile` gives.
const MAX_FILE_SIZE = 2 ** 31;
// Room for hundreds of recipients, and a bound on the work that a hostile header causes.
const MAX_HEADER_SIZE = 0x1_0000;

/** What a timelock file is locked to. */
export interface TimelockTarget {
  /** The round whose signature opens the file. */
  round: number;
  /** The hash of the chain, in lower-case hex. */
  chainHash: string;
}

/** A file of which only the header has been read. It shares the caller's memory. */
export interface AgeFile {
  /** The timelock stanzas, at least one, each with its place among all the stanzas. */
  readonly locks: readonly (TimelockTarget & { index: number })[];
  readonly headerSize: number;
  /** The size of the binary file. */
  size(): number;
  /** The bytes of the binary file. */
  blocks(): Iterable<Uint8Array>;
}

function readContent(value: unknown): string | Uint8Array {
  if (typeof value !== 'string' && !isUint8Array(value)) {
    throw typeError('ciphertext', 'a string or a Uint8Array', value);
  }
  if (value.length > MAX_FILE_SIZE) {
    throw new MillerloopError(
      'LIMIT_EXCEEDED',
      `ciphertext has ${value.length} bytes; the limit is ${MAX_FILE_SIZE} (2 GiB)`,
    );
  }
  return typeof value === 'string' ? value : readBytes(value, 'ciphertext');
}

const isBinary = (content: string | Uint8Array): content is Uint8Array =>
  typeof content !== 'string' &&
  String.fromCharCode(...content.subarray(0, VERSION_LINE.length)) === VERSION_LINE;

/** The header's lines, each with its line end. Nothing after them is read. */
function readHeader(blocks: Iterable<Uint8Array>): string[] {
  const lines: string[] = [];
  let line = '';
  let size = 0;
  for (const block of blocks) {
    for (const byte of block) {
      const character = String.fromCharCode(byte);
      if (size < VERSION_LINE.length && character !== VERSION_LINE[size]) {
        throw invalidFile('is not an age file of version 1');
      }
      if (++size > MAX_HEADER_SIZE) {
        throw new MillerloopError(
          'LIMIT_EXCEEDED',
          `ciphertext has too long a header; the limit is ${MAX_HEADER_SIZE} bytes (64 KiB)`,
        );
      }
      line += character;
      if (character === '\n') {
        lines.push(line);
        if (line.startsWith('--- ')) return lines;
        line = '';
      } else if (character < ' ' || character > '~') {
        throw invalidFile('is damaged: its age header has a byte that is not text');
      }
    }
  }
  throw invalidFile('has an age header that is cut off');
}

function readTarget(args: string[]): TimelockTarget {
  const [, round, chainHash] = args;
  const isRound = /^[1-9]\d*$/.test(round) && Number.isSafeInteger(Number(round));
  if (args.length !== 3 || !isRound || !/^[0-9a-f]{64}$/i.test(chainHash)) {
    throw invalidFile('has a tlock stanza without a valid round and chain hash');
  }
  return { round: Number(round), chainHash: chainHash.toLowerCase() };
}

function readLocks(header: string[]): AgeFile['locks'] {
  const locks = header
    .filter((line) => line.startsWith('-> '))
    .map((line) => line.slice(0, -1).split(' ').slice(1))
    .flatMap((args, index) => (args[0] === 'tlock' ? [{ ...readTarget(args), index }] : []));
  if (locks.length === 0) throw invalidFile('is an age file, but has no timelock recipient');
  return locks;
}

/** Reads the header of armored text, or of the bytes of an armored or binary file. */
export function readAgeFile(value: unknown): AgeFile {
  const content = readContent(value);
  // Line by line, so that what follows the header has no effect.
  const header = readHeader(isBinary(content) ? [content] : dearmor(content, 1));
  return {
    locks: readLocks(header),
    headerSize: header.join('').length,
    size: () => (isBinary(content) ? content.length : dearmoredSize(content)),
    blocks: () => (isBinary(content) ? [content] : dearmor(content)),
  };
}
