// Splits Ethereum's setup files into their three lists of encoded points.
import { readArray, readBytes } from '../../core/arguments.js';
import { MillerloopError, typeError } from '../../core/errors.js';
import { MAX_JSON_VALUES, parseJson } from '../../core/json.js';
import { isRecord } from '../../core/kinds.js';
import { describeOtherContent, isContent, lineAt, readDocument } from '../../core/text.js';

/** A list's points, one by one or joined. */
export type EncodedPoints = readonly Uint8Array[] | Uint8Array;

export interface SetupLists {
  readonly g1_monomial: EncodedPoints;
  readonly g1_lagrange: EncodedPoints | undefined;
  readonly g2_monomial: EncodedPoints;
}

const fileError = (message: string) => new MillerloopError('INVALID_FILE', `The setup ${message}`);

function fromJson(json: object): SetupLists {
  function list(key: keyof SetupLists): EncodedPoints {
    const value = (json as Record<string, unknown>)[key];
    if (value === undefined) throw fileError(`has no list "${key}"`);
    if (!Array.isArray(value)) return readBytes(value, key);
    return readArray(value, key).map((item, index) => readBytes(item, `${key}[${index}]`));
  }
  return {
    g1_monomial: list('g1_monomial'),
    g1_lagrange: 'g1_lagrange' in json ? list('g1_lagrange') : undefined,
    g2_monomial: list('g2_monomial'),
  };
}

/** The most words in the text form, which is as many as its JSON form may have. */
const MAX_WORDS = MAX_JSON_VALUES;

function splitWords(text: string): { word: string; line: number }[] {
  const words = [];
  let [line, previous] = [1, 0];
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    if (words.length === MAX_WORDS) {
      throw new MillerloopError('LIMIT_EXCEEDED', `The setup has more than ${MAX_WORDS} words`);
    }
    line += lineAt(text.slice(previous, index), index - previous) - 1;
    previous = index;
    words.push({ word, line });
  }
  return words;
}

/** c-kzg's form: the two counts, the Lagrange basis, the powers in G2, and the powers in G1. */
function fromText(text: string): SetupLists {
  const other = describeOtherContent(text);
  if (other) throw fileError(other);
  const words = splitWords(text);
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
  if (isRecord(file)) return fromJson(file);
  if (!isContent(file))
    throw typeError('setup', "a file's text or bytes, or its parsed JSON", file);
  const text = readDocument(file, 'The setup');
  if (!text.trimStart().startsWith('{')) return fromText(text);
  return fromJson(parseJson(text, { name: 'The setup', code: 'INVALID_FILE' }) as object);
}
