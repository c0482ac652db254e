import * as bls12377 from 'millerloop/bls12-377';
import * as bls12381 from 'millerloop/bls12-381';
import * as bn254 from 'millerloop/bn254';
import { describe, expect, it } from 'vitest';
import { curve as internal381 } from '../../js/curves/bls12-381.js';
import { expectError } from '../support/errors.js';
import { describeVectors, vectorBytes, vectorText } from '../support/vectors.js';

const { Fr, G1, G2, kzg } = bls12381;
const TAU = 1234567n;
const SIZE = 8;
const polynomial = [3, 1, 4, 1, 5, 9, 2, 6];
const powers = (group, count, tau = TAU) =>
  Array.from({ length: count }, (_, i) => group.generator().mul(tau ** BigInt(i)));
const expected = G1.msm(powers(G1, SIZE), polynomial);
const exchanged = (list, i, j) => list.with(i, list[j]).with(j, list[i]);

/** Whether a setup's own proofs pass, for one point and for several. */
function expectWorking({ kzg: own }, setup) {
  const commitment = own.commit(setup, polynomial);
  const { value, proof } = own.open(setup, polynomial, 2);
  expect(value.toBigInt()).toBe(1293n);
  expect(own.verify(setup, commitment, 2, value, proof)).toBe(true);
  const many = own.openMany(setup, polynomial, [1, 2]);
  expect(own.verifyMany(setup, commitment, [1, 2], many.values, many.proof)).toBe(true);
}

describe("Ethereum's setup files", () => {
  const root = Fr.from(7).pow((Fr.ORDER - 1n) / BigInt(SIZE));
  const lagrange = polynomial.map((_, i) => {
    const x = root.pow(i);
    return G1.generator().mul(x.mul(TAU ** BigInt(SIZE) - 1n).div(x.neg().add(TAU).mul(SIZE)));
  });
  const encode = (points) => points.map((point) => `0x${point.toHex()}`);
  const lists = {
    g1_lagrange: encode(lagrange),
    g2_monomial: encode(powers(G2, 4)),
    g1_monomial: encode(powers(G1, SIZE)),
  };
  const toText = (changes) =>
    `${[SIZE, 4, ...Object.values({ ...lists, ...changes }).flat()].join('\n')}\n`.replaceAll(
      '0x',
      '',
    );
  const [text, json] = [toText(), JSON.stringify(lists, null, 2)];
  const load = (file, options) => () => kzg.Setup.fromEthereum(file, options);

  it.each(
    Object.entries({
      text,
      json,
      'parsed JSON': lists,
      'JSON without the Lagrange basis': {
        g1_monomial: lists.g1_monomial,
        g2_monomial: lists.g2_monomial,
      },
      'joined lists': Object.fromEntries(
        Object.entries(lists).map(([key, list]) => [key, list.join('').replaceAll('0x', '')]),
      ),
      CRLF: text.replaceAll('\n', '\r\n'),
      CR: text.replaceAll('\n', '\r'),
      'a byte-order mark': `\ufeff${text}`,
      'JSON with a byte-order mark and CRLF': `\ufeff${json.replaceAll('\n', '\r\n')}`,
      'upper case': text.toUpperCase(),
      'upper-case JSON without 0x': json.replace(/0x(\w+)/g, (_, digits) => digits.toUpperCase()),
      '0x': text.replace(/^\w{96,}/gm, '0x$&'),
      'blank lines and spaces': `\n${text.replaceAll('\n', ' \t\n\n  ')}`,
      'no last newline': text.trimEnd(),
      bytes: Buffer.from(`\ufeff${text}`),
      'an ArrayBuffer': new TextEncoder().encode(json).buffer,
      'UTF-16': Buffer.from(`\ufeff${text}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${json}`, 'utf16le').swap16(),
    }),
  )('load the same with %s', (_, file) => {
    const setup = kzg.Setup.fromEthereum(file);
    expect([setup.size, setup.maxPoints]).toEqual([SIZE, 3]);
    expect(kzg.commit(setup, polynomial)).toEqual(expected);
  });

  it('give just the first powers', () => {
    expectWorking(bls12381, kzg.Setup.fromEthereum(text));
    for (const size of [1, 3]) {
      const setup = kzg.Setup.fromEthereum(text, { size });
      expect(kzg.commit(setup, Array(size).fill(1))).toEqual(G1.sum(powers(G1, size)));
      expectError(() => kzg.commit(setup, Array(size + 1).fill(1)), 'LIMIT_EXCEEDED');
    }
    expectError(load(text, { size: 9 }), 'INVALID_ARGUMENT', /size .* to 8, but is 9/);
    expectError(load(text, { maxPoints: 4 }), 'INVALID_ARGUMENT', /maxPoints .* to 3/);
  });

  it('are refused wherever they are cut off', () => {
    for (const whole of [text.trimEnd(), json]) {
      for (let length = whole.length - 1; length > 0; length -= 7) {
        expectError(load(whole.slice(0, length), { size: 2 }), 'INVALID_FILE', /cut off/);
      }
    }
    expectError(load(toText({ g1_monomial: [] })), 'INVALID_FILE', /before EIP-7594/);
    const short = { ...lists, g1_monomial: lists.g1_monomial.slice(0, 4) };
    expectError(load(short), 'INVALID_SETUP', /cut off/);
    expectError(load({ g1_monomial: lists.g1_monomial }), 'INVALID_FILE', /no list "g2_monomial"/);
  });

  it('are refused with their lists exchanged', () => {
    const changes = { g1_lagrange: lists.g1_monomial, g1_monomial: lists.g1_lagrange };
    expectError(load(toText(changes)), 'INVALID_SETUP', /exchanged/);
    expectError(load({ ...lists, ...changes }, { size: 2 }), 'INVALID_SETUP', /exchanged/);
  });

  it('are refused on another curve', () => {
    for (const other of [bn254, bls12377]) {
      expectError(() => other.kzg.Setup.fromEthereum(text), 'WRONG_CURVE', /is for bls12-381/);
      const file = {
        g1_monomial: encode(powers(other.G1, 2)),
        g2_monomial: encode(powers(other.G2, 2)),
      };
      expect(other.kzg.Setup.fromEthereum(file).size).toBe(2);
      expectError(load(file), 'WRONG_CURVE', /another curve/);
    }
  });

  it('are refused unless their points are consecutive powers', () => {
    const refuse = (changes, message) =>
      expectError(load(toText(changes)), 'INVALID_SETUP', message);
    refuse({ g1_monomial: exchanged(lists.g1_monomial, 6, 7) }, /G1 are not consecutive/);
    refuse({ g1_monomial: encode(powers(G1, SIZE, 5n)) }, /G1 are not consecutive/);
    refuse({ g2_monomial: exchanged(lists.g2_monomial, 2, 3) }, /G2 are not consecutive/);
    refuse({ g1_lagrange: exchanged(lists.g1_lagrange, 1, 4) }, /not the Lagrange basis/);
    refuse({ g1_monomial: encode(powers(G1, SIZE + 1).slice(1)) }, /start with the generator/);
    for (const tau of [0n, 1n]) {
      const [g1, g2] = [powers(G1, SIZE, tau), powers(G2, 4, tau)].map(encode);
      refuse({ g1_monomial: g1, g2_monomial: g2 }, /secret is 0 or 1/);
    }
  });

  it('name a bad point or line', () => {
    // (0, 2) has order 3.
    const outside = '80'.padEnd(96, '0');
    for (const key of ['g1_monomial', 'g1_lagrange']) {
      const file = { ...lists, [key]: lists[key].with(5, outside) };
      expectError(load(file), 'NOT_IN_SUBGROUP', `${key}[5]`);
    }
    expectError(
      load(toText({ g1_lagrange: lists.g1_lagrange.with(1, 'zz') })),
      'INVALID_HEX',
      /line 4/,
    );
    expectError(load(text + outside), 'INVALID_FILE', /goes on at line 23/);
    expectError(load(`# setup\n${text}`), 'INVALID_FILE', /line 1 is not a number/);
    expectError(load(''), 'INVALID_FILE', /empty/);
    expectError(load(Uint8Array.of(0x1f, 0x8b, 8, 0)), 'INVALID_FILE', /gzip/);
    expectError(load(Promise.resolve(text)), 'INVALID_TYPE', /a Promise/);
  });
});

describe('.ptau files', () => {
  const { p } = internal381;
  const integer = (value, length) =>
    Buffer.from(value.toString(16).padStart(2 * length, '0'), 'hex').reverse();
  const montgomery = (value) =>
    typeof value === 'bigint'
      ? integer((value << 384n) % p, 48)
      : Object.values(value).map(montgomery);
  const section = (number, parts) => {
    const content = Buffer.concat(parts.flat(3));
    return [integer(number, 4), integer(content.length, 8), content];
  };
  const affine = (points) => points.map((point) => point.toAffine());
  const [g1, g2] = [affine(powers(G1, 15)), affine(powers(G2, 8))];
  const ptau = (inG1 = g1, inG2 = g2) =>
    Buffer.concat([
      Buffer.from('ptau'),
      integer(1, 4),
      integer(3, 4),
      ...section(1, [integer(48, 4), integer(p, 48), integer(3, 4), integer(3, 4)]),
      ...section(2, inG1.map(montgomery)),
      ...section(3, inG2.map(montgomery)),
    ]);
  const load = (file, options) => () => kzg.Setup.fromPtau(file, options);

  it('load on BLS12-381', () => {
    const setup = kzg.Setup.fromPtau(ptau());
    expect([setup.size, setup.maxPoints]).toEqual([15, 7]);
    expect(kzg.commit(setup, polynomial)).toEqual(expected);
    expectWorking(bls12381, setup);
  });

  it('are checked as far as they are read', () => {
    const outside = ptau(g1.with(9, { x: 0n, y: 2n }));
    expectError(load(outside), 'NOT_IN_SUBGROUP', 'tauG1[9]');
    expect(kzg.commit(kzg.Setup.fromPtau(outside, { size: 8 }), polynomial)).toEqual(expected);
    expectError(load(ptau(g1.with(3, { x: 1n, y: 1n }))), 'NOT_ON_CURVE', 'tauG1[3]');
    expectError(load(ptau(exchanged(g1, 13, 14))), 'INVALID_SETUP', /G1 are not consecutive/);
    expectError(load(ptau(g1, exchanged(g2, 6, 7))), 'INVALID_SETUP', /G2 are not consecutive/);
  });

  it('are refused when cut off, or on another curve', () => {
    const file = ptau();
    for (let length = 4; length < file.length; length += 61) {
      expectError(load(file.subarray(0, length), { size: 2 }), 'INVALID_FILE', /cut off/);
    }
    expectError(load(ptau(g1.slice(1))), 'INVALID_FILE', /tauG1/);
    expectError(() => bn254.kzg.Setup.fromPtau(file), 'WRONG_CURVE', /is for bls12-381/);
    expectError(() => bls12377.kzg.Setup.fromPtau(file), 'WRONG_CURVE');
    expectError(() => kzg.Setup.fromEthereum(file), 'INVALID_FILE', /fromPtau/);
    expectError(load('powers.ptau'), 'INVALID_TYPE', /read the file first/);
  });
});

describeVectors('real setups', () => {
  it("load from Hermez's ceremony", () => {
    const file = vectorBytes('groth16/bn128/powersOfTau28_hez_final_08.ptau');
    const [whole, part] = [undefined, { size: 8 }].map((size) =>
      bn254.kzg.Setup.fromPtau(file, size),
    );
    expect([whole.size, whole.maxPoints, part.size]).toEqual([511, 255, 8]);
    expect(bn254.kzg.commit(part, polynomial)).toEqual(bn254.kzg.commit(whole, polynomial));
    expectWorking(bn254, whole);
    expectError(() => kzg.Setup.fromPtau(file), 'WRONG_CURVE', /is for bn254/);
  });

  it("load from Ethereum's ceremony", () => {
    const whole = kzg.Setup.fromEthereum(vectorText('kzg-setup/trusted_setup.txt'));
    const part = kzg.Setup.fromEthereum(vectorBytes('kzg-setup/trusted_setup_4096.json'), {
      size: 8,
    });
    expect([whole.size, whole.maxPoints]).toEqual([4096, 64]);
    expect(kzg.commit(part, polynomial)).toEqual(kzg.commit(whole, polynomial));
    expectWorking(bls12381, whole);
  });
});
