// Splits Ethereum's setup files into their three lists of encoded points.
import { readArray, readBytes } from '../core/arguments.js';
import { MillerloopError, typeError } from '../core/errors.js';
import { describeType, isUint8Array } from '../core/kinds.js';

/** A list's points, one by one or joined. */
export type EncodedPoints = readonly Uint8Array[] | Uint8Array;

export interface SetupLists {
  readonly g1_monomial: EncodedPoints;
  readonly g1_lagrange: EncodedPoints | undefined;
  readonly g2_monomial: EncodedPoints;
}

const fileError = (message: string) => new MillerloopError('INVALID_FILE', `The setup ${message}`);

function decodeText(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === 'ptau') throw fileError('is a .ptau file: read it with Setup.fromPtau');
  if (start.startsWith('\x1f\x8b')) throw fileError('is compressed with gzip: unpack it first');
  // PowerShell and Notepad save UTF-16. The first character is ASCII or a byte-order mark.
  if (start.startsWith('\xfe\xff') || bytes[0] === 0)
    return new TextDecoder('utf-16be').decode(bytes);
  const isUtf16 = start.startsWith('\xff\xfe') || bytes[1] === 0;
  return new TextDecoder(isUtf16 ? 'utf-16le' : 'utf-8').decode(bytes);
}

function fromJson(json: object): SetupLists {
  function list(key: keyof SetupLists): EncodedPoints {
    const value = (json as Record<string, unknown>)[key];
    if (value === undefined) throw fileError(`has no list "${key}"`);
    const read = (item: unknown, name: string) =>
      readBytes(typeof item === 'string' ? item.trim() : item, name);
    if (!Array.isArray(value)) return read(value, key);
    return readArray(value, key).map((item, index) => read(item, `${key}[${index}]`));
  }
  return {
    g1_monomial: list('g1_monomial'),
    g1_lagrange: 'g1_lagrange' in json ? list('g1_lagrange') : undefined,
    g2_monomial: list('g2_monomial'),
  };
}

/** c-kzg's form: the two counts, the Lagrange basis, the powers in G2, and the powers in G1. */
function fromText(text: string): SetupLists {
  const words = text
    .split(/\r\n?|\n/)
    .flatMap((line, index) =>
      (line.match(/\S+/g) ?? []).map((word) => ({ word, line: index + 1 })),
    );
  if (words.length === 0) throw fileError('is empty');
  if (words.length === 1 && /[./\\]/.test(words[0].word)) {
    throw fileError("looks like a path: pass the file's content");
  }
  const [g1Count, g2Count] = [words[0], words[1]].map((entry) => {
    if (!entry) throw fileError('is cut off after its first line');
    if (/^\d{1,9}$/.test(entry.word)) return Number(entry.word);
    throw fileError(
      `must be JSON or start with two counts, but line ${entry.line} is not a number`,
    );
  });

  const points = words.slice(2);
  const expected = 2 * g1Count + g2Count;
  const digits = (index: number) => points[index]?.word.replace(/^0x/i, '').length;
  if (points.length < expected) {
    const isOld = points.length === g1Count + g2Count;
    throw fileError(
      `is cut off: it has ${points.length} of ${expected} points` +
        (isOld ? '. Files from before EIP-7594 end there, and lack the powers in G1' : ''),
    );
  }
  if (points.length === expected && digits(expected - 1) < digits(0)) {
    throw fileError(`is cut off in its last point, on line ${points[expected - 1].line}`);
  }
  const bytes = points.map(({ word, line }) => readBytes(word, `line ${line} of the setup`));
  if (points.length > expected) {
    throw fileError(
      `should end after ${expected} points, but goes on at line ${points[expected].line}`,
    );
  }
  return {
    g1_lagrange: bytes.slice(0, g1Count),
    g2_monomial: bytes.slice(g1Count, g1Count + g2Count),
    g1_monomial: bytes.slice(g1Count + g2Count),
  };
}

/** Reads an `EthereumSetupFile`. The points' lengths and values are still to be checked. */
export function splitSetupFile(file: unknown): SetupLists {
  if (describeType(file) === 'an ArrayBuffer') file = new Uint8Array(file as ArrayBuffer);
  if (isUint8Array(file)) file = decodeText(file);
  if (typeof file !== 'string') {
    if (/^an? (Object|Module)$/.test(describeType(file))) return fromJson(file as object);
    throw typeError('setup', "a file's text or bytes, or its parsed JSON", file);
  }
  // `trim` also drops a byte-order mark.
  if (!file.trim().startsWith('{')) return fromText(file);
  let json: object;
  try {
    json = JSON.parse(file.trim());
  } catch (cause) {
    throw fileError(`is cut off or is not valid JSON: ${(cause as Error).message}`);
  }
  return fromJson(json);
}
