// `JSON.parse`, behind a scan that enforces the limits and names the faults that people make. The
// engine has no limits, and its messages differ and quote the text, which may hold a secret.
import { MillerloopError, type ErrorCode } from './errors.js';
import { describeOtherContent, lineAt } from './text.js';

/** The most values in a document, with the names of fields. */
export const MAX_JSON_VALUES = 2 ** 20;
export const MAX_JSON_DEPTH = 256;

/** How a document is named in errors, and the code of its faults. */
export interface JsonOptions {
  readonly name: string;
  readonly code: ErrorCode;
}

const BARE_VALUE = /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?)$/;

export function jsonLimitError(name: string, limit: 'values' | 'depth'): MillerloopError {
  const cause =
    limit === 'values'
      ? `has more than the limit of ${MAX_JSON_VALUES} values`
      : `is nested deeper than the limit of ${MAX_JSON_DEPTH} levels`;
  return new MillerloopError('LIMIT_EXCEEDED', `${name} ${cause}`);
}

/** The position after the string whose content begins at `start`, or one past the text's end. */
function endOfString(text: string, start: number): number {
  let at = start;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at + 1;
}

function describeStray(token: string): string {
  if (token === '/' || token === '#') return 'has a comment';
  if (/^-?(NaN|Infinity|undefined|None)$/.test(token)) return `has ${token}, which JSON lacks,`;
  return 'has text outside straight double quotes';
}

/** Throws at the first limit or evident fault. */
export function scanJson(text: string, { name, code }: JsonOptions): void {
  const fault = (cause: string) => new MillerloopError(code, `${name} is not JSON: it ${cause}`);
  const tokens = /[\w.+-]+|[^ \t\r\n]/g;
  let [depth, values, previous] = [0, 0, ''];

  for (let match; (match = tokens.exec(text)); previous = match[0]) {
    const { 0: token, index } = match;
    const faultHere = (cause: string) => fault(`${cause} on line ${lineAt(text, index)}`);
    const expectsValue = previous === '' || '[{,:'.includes(previous);
    if (depth === 0 && previous) throw faultHere('goes on after its end,');

    if (token === ']' || token === '}') {
      if (previous === ',') throw faultHere('has a trailing comma before the bracket');
      depth--;
    } else if (token === ',' || token === ':') {
      if (expectsValue) throw faultHere('lacks a value');
    } else if (token === '"' || token === '[' || token === '{' || BARE_VALUE.test(token)) {
      if (!expectsValue) throw faultHere('lacks a comma or a colon before the value');
      if (++values > MAX_JSON_VALUES) throw jsonLimitError(name, 'values');
      if (token === '"') {
        tokens.lastIndex = endOfString(text, tokens.lastIndex);
        if (tokens.lastIndex > text.length) throw faultHere('is cut off, in the string');
      } else if (token === '[' || token === '{') {
        if (++depth > MAX_JSON_DEPTH) throw jsonLimitError(name, 'depth');
      }
    } else if (depth === 0 || tokens.lastIndex < text.length) {
      throw faultHere(describeStray(token));
    }
    if (depth < 0) throw faultHere('closes a bracket that is not open,');
  }
  if (depth > 0) throw fault('is cut off before its last bracket');
}

/** Parses a document from `readDocument`. */
export function parseJson(document: string, options: JsonOptions): unknown {
  const { name, code } = options;
  const other = describeOtherContent(document);
  if (other) throw new MillerloopError(code, `${name} is not JSON: it ${other}`);
  // Leading line breaks stay, so that line numbers are right. `\s` covers a byte-order mark.
  const text = document.trimEnd().replace(/^[^\S\r\n]+/, '');
  scanJson(text, options);
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /at position (\d+)/.exec((error as Error).message)?.[1];
    const where = position ? ` on line ${lineAt(text, Number(position))}` : '';
    throw new MillerloopError(code, `${name} is not JSON: it has a syntax error${where}`);
  }
}
