// JSON whose numbers may be field elements, which `JSON.parse` would round.
import { TokenParser, Tokenizer } from '@streamparser/json';
import { MillerloopError } from './errors.js';
import { parseJson, type JsonOptions } from './json.js';

const SHORT_INTEGER = /^\d{1,15}(\.0+)?$/;

/** Without a buffer, the tokenizer takes several bytes of heap for each character of a value. */
const BUFFER_SIZE = 1024;

/** Each `\u` escape costs the tokenizer microseconds, and up to 50 bytes of heap. */
const MAX_UNICODE_ESCAPES = 2 ** 20;

class ExactTokenizer extends Tokenizer {
  protected override parseNumber(text: string): number {
    // The library passes on whatever this returns, though its types allow only a number.
    return SHORT_INTEGER.test(text) ? Number(text) : (text as unknown as number);
  }
}

/** Like `parseJson`, but keeps as a string each number that is not a short unsigned integer. */
export function parseExactJson(document: string, options: JsonOptions): unknown {
  // The library has no limits, and its messages quote the text.
  parseJson(document, options);
  if (document.split('\\u', MAX_UNICODE_ESCAPES + 2).length > MAX_UNICODE_ESCAPES + 1) {
    const message = `${options.name} has more than the limit of ${MAX_UNICODE_ESCAPES} \\u escapes`;
    throw new MillerloopError('LIMIT_EXCEEDED', message);
  }

  const tokenizer = new ExactTokenizer({
    stringBufferSize: BUFFER_SIZE,
    numberBufferSize: BUFFER_SIZE,
  });
  const parser = new TokenParser({ paths: ['$'] });
  let parsed: unknown;
  tokenizer.onToken = (token) => parser.write(token);
  parser.onValue = ({ value }) => (parsed = value);
  tokenizer.write(document.trim());
  tokenizer.end();
  return parsed;
}
