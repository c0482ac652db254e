// The text of users' files.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { MillerloopError } from './errors.js';
import { isArrayBuffer, isUint8Array } from './kinds.js';

/** The most bytes or characters in a JSON or text document. */
export const MAX_TEXT_LENGTH = 64 << 20;

/** A file's content. */
export type Content = string | Uint8Array | ArrayBuffer;

export function isContent(value: unknown): value is Content {
  return typeof value === 'string' || isUint8Array(value) || isArrayBuffer(value);
}

/** The encoding that a byte-order mark names. Windows PowerShell redirects output as UTF-16. */
export const encodingOf = (bytes: Uint8Array): string => getBOMEncoding(bytes) ?? 'utf-8';

export function checkTextLength(length: number, name: string): void {
  if (length <= MAX_TEXT_LENGTH) return;
  throw new MillerloopError('LIMIT_EXCEEDED', `${name} is longer than the limit of 64 MiB`);
}

function decode(content: Uint8Array | ArrayBuffer, fatal: boolean): string {
  const bytes = isUint8Array(content) ? content : new Uint8Array(content);
  return new TextDecoder(encodingOf(bytes), { fatal }).decode(bytes);
}

/** Refuses a file in a legacy encoding, whose accented letters `readDocument` would lose. */
export function checkEncoding(content: Content, name: string): void {
  try {
    if (typeof content !== 'string') decode(content, true);
  } catch {
    throw new MillerloopError('INVALID_FILE', `${name} is not valid UTF-8 or UTF-16: save it so`);
  }
}

/** A document's text, if it is within the limit. */
export function readDocument(content: Content, name: string): string {
  checkTextLength(typeof content === 'string' ? content.length : content.byteLength, name);
  return typeof content === 'string' ? content : decode(content, false);
}

/** The number of the line that holds `position`, from 1. */
export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = 0; at < position; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) line++;
  }
  return line;
}

/** What people pass in place of a document, by how it starts. */
const OTHER_CONTENT: readonly { start: RegExp; cause: string }[] = [
  { start: /^$/, cause: 'is empty' },
  { start: /^zkey/, cause: 'is a .zkey file: take loadProvingKey(zkey).verificationKey()' },
  { start: /^ptau/, cause: 'is a .ptau file: read it with Setup.fromPtau' },
  { start: /^wtns/, cause: 'is a .wtns file, which is for groth16.prove' },
  // oxlint-disable-next-line no-control-regex
  { start: /^(\x1f\ufffd|PK\x03\x04)/, cause: 'is compressed with gzip or zip: unpack it first' },
  { start: /^</, cause: 'is HTML or XML, such as an error page' },
  { start: /^```/, cause: 'starts with the ``` of a Markdown block: remove those lines' },
  { start: /^version https:\/\/git-lfs/, cause: 'is a Git LFS pointer: run git lfs pull' },
  { start: /^\[object \w+\]$/, cause: 'is what String makes of an object: pass the object' },
  // oxlint-disable-next-line no-control-regex
  { start: /\0/, cause: 'is binary, or UTF-16 without a byte-order mark' },
];

const LONGEST_PATH = 1024;

/** Says what `text` is, if it is evidently no document. The result follows the document's name. */
export function describeOtherContent(text: string): string | undefined {
  const start = text.trim().slice(0, LONGEST_PATH);
  const isOneLine = start.length < LONGEST_PATH && !/^[[{"]|[\r\n\0\ufffd<]/.test(start);
  if (isOneLine && /[/\\]|\.[a-z]\w*$/i.test(start)) {
    return 'looks like a path or a URL: pass the content of the file, not its path';
  }
  return OTHER_CONTENT.find((kind) => kind.start.test(start))?.cause;
}
