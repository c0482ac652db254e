// age's armor, a block of lines at a time. `age-encryption` converts only whole files, with several
// copies of each, so it is given every block as a small file of its own.
import { armor } from 'age-encryption';
import { concatBytes } from '../core/bytes.js';
import { encodingOf } from '../core/text.js';
import { invalidFile } from './invalid-file.js';

const BEGIN = '-----BEGIN AGE ENCRYPTED FILE-----';
const END = '-----END AGE ENCRYPTED FILE-----';
const LINE_LENGTH = 64;
const LINE_BYTES = 48;
const BLOCK_LINES = 512;
const PIECE_LENGTH = 0x8000;

/** The length of the armor of `size` bytes, at most. */
export function maxArmorLength(size: number): number {
  return BEGIN.length + END.length + 2 + Math.ceil(size / LINE_BYTES) * (LINE_LENGTH + 1);
}

/** Writes armor into `output` from its start, as the bytes of a file come. */
export class ArmorWriter {
  #length = 0;
  #unfinishedLine = new Uint8Array();

  constructor(private readonly output: Uint8Array) {
    this.#append(`${BEGIN}\n`);
  }

  write(block: Uint8Array): void {
    const bytes = concatBytes([this.#unfinishedLine, block]);
    const end = bytes.length - (bytes.length % LINE_BYTES);
    this.#appendLines(bytes.subarray(0, end));
    this.#unfinishedLine = bytes.subarray(end);
  }

  finish(): string {
    this.#appendLines(this.#unfinishedLine);
    this.#append(`${END}\n`);
    return new TextDecoder().decode(this.output.subarray(0, this.#length));
  }

  #appendLines(bytes: Uint8Array): void {
    this.#append(armor.encode(bytes).slice(BEGIN.length + 1, -(END.length + 1)));
  }

  #append(text: string): void {
    const room = this.output.subarray(this.#length, this.#length + text.length);
    this.#length += new TextEncoder().encodeInto(text, room).written;
  }
}

function* piecesOf(file: string | Uint8Array): Generator<string> {
  if (typeof file === 'string') {
    for (let at = 0; at < file.length; at += PIECE_LENGTH) yield file.slice(at, at + PIECE_LENGTH);
    return;
  }
  const decoder = new TextDecoder(encodingOf(file));
  for (let at = 0; at < file.length; at += PIECE_LENGTH) {
    const end = at + PIECE_LENGTH;
    yield decoder.decode(file.subarray(at, end), { stream: end < file.length });
  }
}

/** Undoes what editors and mail do to armor: a byte-order mark, other line ends, blank space. */
const withoutSpace = (text: string) => text.replace(/[ \t\r\n\u00a0\ufeff]+/g, '');

/** Reads text in order, and skips its blank space. */
class Characters {
  readonly #pieces: Iterator<string>;
  #ahead = '';

  constructor(file: string | Uint8Array) {
    this.#pieces = piecesOf(file);
  }

  /** The next `count` characters, or all that are left. */
  peek(count: number): string {
    while (this.#ahead.length < count) {
      const { done, value } = this.#pieces.next();
      if (done) break;
      this.#ahead += withoutSpace(value);
    }
    return this.#ahead.slice(0, count);
  }

  skip(count: number): void {
    this.#ahead = this.#ahead.slice(count);
  }

  /** Skips `line` if that comes next. */
  accept(line: string): boolean {
    const expected = withoutSpace(line);
    if (this.peek(expected.length) !== expected) return false;
    this.skip(expected.length);
    return true;
  }
}

/** Says what a file is, which does not start as armor does. */
function faultOfStart(start: string): string {
  if (start === '') return 'is empty, and so not an age file';
  if (start.startsWith('age-encryption.org/v1')) {
    return 'is a binary age file that was read or saved as text: pass its bytes, unchanged';
  }
  if (start.includes(withoutSpace(BEGIN))) return 'has text before its BEGIN line';
  if (start.replaceAll('\0', '').includes(withoutSpace(BEGIN))) {
    return 'is UTF-16 that was read as UTF-8, or that has no byte-order mark: save it as UTF-8';
  }
  return `is not an age file: it does not start with the line "${BEGIN}"`;
}

const cutOff = () => invalidFile(`is cut off: it has no line "${END}"`);

const damaged = (cause?: unknown) =>
  invalidFile('is damaged: its armor is not valid base64', cause);

/** The base64 between BEGIN and END, `lineCount` lines at a time. */
function* base64Of(file: string | Uint8Array, lineCount: number): Generator<string> {
  const text = new Characters(file);
  if (!text.accept(BEGIN)) throw invalidFile(faultOfStart(text.peek(PIECE_LENGTH)));
  const length = lineCount * LINE_LENGTH;
  let isPadded = false;
  while (!text.accept(END)) {
    const ahead = text.peek(length);
    const dash = ahead.indexOf('-');
    if (dash < 0 && ahead.length < length) throw cutOff();
    if (dash === 0 && withoutSpace(END).startsWith(text.peek(END.length))) throw cutOff();
    if (dash === 0 || isPadded) throw damaged();
    const base64 = dash < 0 ? ahead : ahead.slice(0, dash);
    isPadded = base64.endsWith('=');
    text.skip(base64.length);
    yield base64;
  }
  if (text.peek(1)) throw invalidFile('has text after its END line');
}

/** The bytes of an armored file, `lineCount` lines at a time. It reads only as far as is asked. */
export function* dearmor(
  file: string | Uint8Array,
  lineCount = BLOCK_LINES,
): Generator<Uint8Array> {
  for (const base64 of base64Of(file, lineCount)) {
    const lines = base64.match(/[^]{1,64}/g) ?? [];
    let block: Uint8Array;
    try {
      block = armor.decode([BEGIN, ...lines, END].join('\n'));
    } catch (cause) {
      throw damaged(cause);
    }
    yield block;
  }
}

/** The number of bytes that `dearmor` gives, found without decoding them. */
export function dearmoredSize(file: string | Uint8Array): number {
  let digits = 0;
  for (const base64 of base64Of(file, BLOCK_LINES)) {
    digits += base64.endsWith('=') ? base64.indexOf('=') : base64.length;
  }
  return Math.floor((digits * 3) / 4);
}
