// The reader behind every JSON document, through `parse`.
import fc from 'fast-check';
import { parse } from 'millerloop';
import { expect, it } from 'vitest';
import { EFFORT, SEED } from '../support/effort.js';
import { expectError } from '../support/errors.js';

const settings = { seed: SEED, numRuns: 2000 * EFFORT };

it.each([
  ['', /is empty/],
  ['{\n"a": [1,\n2,\n]}', /trailing comma .* line 4/],
  ['\r\n\r\n{"a": 1,}', /trailing comma .* line 3/],
  ['{"a": [1, 2', /is cut off/],
  ['{"a": tr', /is cut off/],
  ['{"a": "12', /is cut off/],
  ['{"a": "12\\', /is cut off/],
  ['{}\n{}', /goes on after its end, on line 2/],
  ['[1 2]', /lacks a comma/],
  ['[1,,2]', /lacks a value/],
  ['// note\n{}', /has a comment on line 1/],
  ["{'a': 1}", /outside straight double quotes/],
  ['{“a”: 1}', /outside straight double quotes/],
  ['{a: 1}', /outside straight double quotes/],
  ['[NaN]', /has NaN/],
  ['```json\n{}\n```', /Markdown/],
  [Buffer.from('["Zoë"]', 'latin1'), /not valid UTF-8/],
  [']', /not open/],
  ['{"a", 1}', /syntax error/],
  ['./build/data.json', /not its path/],
  ['C:\\Users\\me\\data', /not its path/],
  ['https://example.org/data', /URL/],
  ['<!DOCTYPE html><title>404</title>', /HTML/],
  ['version https://git-lfs.github.com/spec/v1\noid sha256:00\n', /Git LFS/],
  ['[object Object]', /String makes of an object/],
  [Buffer.from('{}', 'utf16le'), /UTF-16 without a byte-order mark/],
  [Buffer.from('1f8b08000000', 'hex'), /gzip/],
])('names the fault in %j', (text, cause) => {
  expectError(() => parse(text), 'INVALID_FILE', cause);
});

it('reads a file with a byte-order mark in UTF-8 or UTF-16', () => {
  const text = '\ufeff{"é": [1]}\r\n';
  const wide = () => Buffer.from(text, 'utf16le');
  const forms = [text, Buffer.from(text), wide(), wide().swap16(), new Uint8Array(wide()).buffer];
  for (const form of forms) expect(parse(form)).toEqual({ é: [1] });
});

it('accepts just what JSON.parse does', () => {
  const outcome = (read) => {
    try {
      return { value: read() };
    } catch (error) {
      return { refused: error instanceof SyntaxError || error.code === 'INVALID_FILE' };
    }
  };
  const piece = fc.constantFrom(...'[]{},:"\\ \n-.e01a/', '"a"', '"\\""', 'true', 'null', '1.5e-3');
  const soup = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
  const agrees = (text) =>
    void expect(outcome(() => parse(text))).toEqual(outcome(() => JSON.parse(text)));
  fc.assert(fc.property(fc.oneof(fc.json(), soup), agrees), settings);
});

it('quotes none of a document, which may hold a secret', () => {
  for (const text of ['{"key": 5ecre7}', '{"key", "5ecre7"}', '["5ecre7\\x"]', '5ecre7']) {
    const error = expectError(() => parse(text), 'INVALID_FILE');
    expect(`${error.stack} ${error.cause}`).not.toContain('5ecre7');
  }
});

it('reads up to each limit, and no further', () => {
  const list = (count) => `[${'1,'.repeat(count - 2)}1]`;
  expect(parse(list(2 ** 20))).toHaveLength(2 ** 20 - 1);
  expectError(() => parse(list(2 ** 20 + 1)), 'LIMIT_EXCEEDED', /1048576 values/);
  expectError(() => parse('['.repeat(257)), 'LIMIT_EXCEEDED', /256 levels/);
  expect(parse('7'.padEnd(2 ** 26))).toBe(7);
  expectError(() => parse(new Uint8Array(2 ** 26 + 1)), 'LIMIT_EXCEEDED', /64 MiB/);
});
