// `npm run cases` has PARI/GP compute multiples, pairings and hashes, and writes them as test cases.
// It covers the BLS and BN curves that hash by the Shallue–van de Woestijne map.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hash_to_field } from '@noble/curves/abstract/hash-to-curve.js';
import { sha256, sha384 } from '@noble/hashes/sha2.js';
import { DST, sampleScalars } from '../../../js/self-test/samples.js';
import { writeIfChanged } from '../../build/files.js';
import { root } from '../../run.js';
import { instantiate, type Instance } from '../constants/instance.js';
import { DESCRIPTIONS } from '../descriptions/index.js';
import type { Element } from '../math/field.js';

const MESSAGES = ['', 'abc', 'a'.repeat(200)];
const DEFINITIONS = readFileSync(new URL('definitions.gp', import.meta.url), 'utf8');

const list = (elements: readonly Element[]) => `[${elements.map((each) => `[${each}]`)}]`;

/** Runs statements that each show one list of elements. */
function compute({ description }: Instance, statements: readonly string[]): Element[][] {
  const { family, b, tower, twist } = description;
  const { engine, seed, p, r } = family;
  const isMultiplicative = Number(twist === 'Multiplicative');
  const parameters = Object.entries({
    family: `"${engine}"`,
    seed,
    p,
    r,
    b,
    ...tower,
    isMultiplicative,
  });
  const program = [
    ...parameters.map(([name, value]) => `${name} = ${value};`),
    DEFINITIONS,
    ...statements,
  ];
  const options = ['--quiet', '--fast', '--default', 'recover=0', '--stacksize', '256M'];
  const lines = execFileSync('gp', options, { input: `${program.join('\n')}\n`, encoding: 'utf8' });
  const read = (line: string) => (JSON.parse(line) as string[][]).map((each) => each.map(BigInt));
  return lines.trim().split('\n').map(read);
}

/** The cases in gnark's encodings, and in the shape of its vectors. */
function casesOf(instance: Instance): object {
  const { description, fp, fr, twistField, G1, G2 } = instance;
  const toHex = (elements: readonly Element[]) =>
    elements
      .flatMap((each) => each.toReversed().map((c) => c.toString(16).padStart(16 * fp.words, '0')))
      .join('');
  const largerFlag = description.formats.points.gnark === 'ZCASH' ? 0xa0 : 0xc0;
  function compress([x, y]: readonly Element[]): string {
    const bytes = Buffer.from(toHex([x]), 'hex');
    bytes[0] |= twistField.isLarger(y) ? largerFlag : 0x80;
    return bytes.toString('hex');
  }

  const [s, t, u] = sampleScalars({ r: fr.p }, 3);
  const [first, second] = [G1, G2].map(({ generator }) => list([generator.x, generator.y]));
  const pairings = [
    [1n, 1n],
    [2n, fr.p - 1n],
    [s, t],
    [u, 3n],
  ].map(([a, b]) => {
    const [g1, g2, gt] = compute(instance, [
      `P = multiple(1, ${first}, ${a}); Q = multiple(2, ${second}, ${b});`,
      'showPoint(P); showPoint(Q); show(pairing(P, Q));',
    ]);
    const points = {
      g1: compress(g1),
      g1_uncompressed: toHex(g1),
      g2: compress(g2),
      g2_uncompressed: toHex(g2),
    };
    return {
      a: `${a}`,
      b: `${b}`,
      ...points,
      gt: toHex([5, 3, 1, 4, 2, 0].map((power) => gt[power])),
    };
  });

  const k = description.securityBits;
  const suite = { DST, p: fp.p, k, expand: 'xmd', hash: k === 128 ? sha256 : sha384 } as const;
  const hashes = MESSAGES.map((msg) => {
    const statements = [1, twistField.degree].map((m, index) => {
      const inputs = hash_to_field(Buffer.from(msg), 2, { ...suite, m });
      return `showPoint(toGroup(${index + 1}, ${list(inputs)}));`;
    });
    const [g1, g2] = compute(instance, statements).map(compress);
    return { msg, dst: DST, g1, g2 };
  });
  return { p: `${fp.p}`, r: `${fr.p}`, pairings, hashes };
}

for (const description of DESCRIPTIONS) {
  if (description.sswu || description.family.engine === 'Bw6') continue;
  const text = `${JSON.stringify(casesOf(instantiate(description)), null, 2)}\n`;
  writeIfChanged(join(root, 'tests', 'core', 'pari', `${description.name}.json`), text);
}
