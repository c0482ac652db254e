// Each reader of text meets its worst inputs in a process with a small heap. Running out aborts it.
import { describe, expect, it } from 'vitest';
import { execute, root } from '../support/package.js';

const HEAP_MEGABYTES = 320;

const READERS = {
  signals: 'groth16.check(key, text, proof)',
  proof: 'groth16.check(key, signals, text)',
  key: 'groth16.check(text, signals, proof)',
  setup: 'kzg.Setup.fromEthereum(text)',
  parse: 'parse(text)',
};

const MOST = 2 ** 26;
const list = (item, count) => `'{"a":[' + '${item},'.repeat(${count}) + '1]}'`;

const PAST_A_LIMIT = [
  `'[' + '1,'.repeat(23e6) + '1]'`,
  list('{}', 2e7),
  `'{"a":' + '['.repeat(4e7)`,
  `new Uint8Array(${MOST + 1})`,
];

const WITHIN_THE_LIMITS = [
  `'[' + '1,'.repeat(${2 ** 20 - 2}) + '1]'`,
  list('{}', 2 ** 20 - 9),
  list('1'.repeat(60), 2 ** 20 - 9),
  `'{"a":"' + '\\\\"'.repeat(${MOST / 2 - 9}) + '"}'`,
  `'{"a":"' + '\\\\ud800'.repeat(1e7) + '"}'`,
  `'{"a":' + '9'.repeat(${MOST - 9}) + '}'`,
  `'1' + '\\n'.repeat(${MOST - 9}) + 'x'`,
  `'00\\n'.repeat(${2 ** 20})`,
  `'1 '.repeat(${MOST / 2})`,
];

async function codesOf(reader, inputs) {
  const program = `
    import { readFileSync } from 'node:fs';
    import { groth16, kzg, parse } from 'millerloop/bn254';
    const read = (file) => readFileSync('docs/samples/groth16/bn254/' + file + '.json');
    const [key, signals, proof] = ['verification_key', 'public', 'proof'].map(read);
    for (const make of [${inputs.map((input) => `() => ${input}`)}]) {
      const text = make();
      try {
        ${reader};
        console.log('read');
      } catch (error) {
        console.log(error.name === 'MillerloopError' ? error.code : String(error));
      }
    }
    console.log(groth16.verify(key, signals, proof));`;
  const flags = [
    `--max-old-space-size=${HEAP_MEGABYTES}`,
    '--input-type=module',
    '--eval',
    program,
  ];
  const lines = (await execute(process.execPath, flags, root)).stdout.split('\n');
  expect(lines.pop()).toBe('true');
  return lines;
}

describe.each(Object.entries(READERS))('the reader of %s', (_, reader) => {
  it('refuses what is past a limit', async () => {
    const codes = await codesOf(reader, PAST_A_LIMIT.slice(reader.includes('kzg') ? 1 : 0));
    expect(new Set(codes)).toEqual(new Set(['LIMIT_EXCEEDED']));
  });

  it('ends properly on the largest inputs', async () => {
    const codes = await codesOf(reader, WITHIN_THE_LIMITS);
    expect(codes).toEqual(WITHIN_THE_LIMITS.map(() => expect.stringMatching(/^(read|[A-Z_]+)$/)));
  });
});
