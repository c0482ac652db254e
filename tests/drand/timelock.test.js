import { Encrypter, Stanza, armor } from 'age-encryption';
import { G1 } from 'millerloop';
import * as bn254 from 'millerloop/bn254';
import {
  MillerloopError,
  bytesToHex,
  hexToBytes,
  inspectTimelock,
  timelockDecrypt,
  timelockEncrypt,
  utf8ToBytes,
} from 'millerloop/drand';
import { describe, expect, it } from 'vitest';
import { tlockHashes } from '../../js/drand/tlock-hashes.ts';
import { expectError } from '../support/errors.js';
import { describeVectors, vectorJson, vectorText } from '../support/vectors.js';
import { infoFor, madeUpChain } from './made-up-chain.js';

const expectRefusal = (promise, code, message = /./) =>
  expect(promise).rejects.toMatchObject({ code, message: expect.stringMatching(message) });

describeVectors('real timelock files', () => {
  it.each(vectorJson('drand/tlock/cases.json'))('$file', async (vector) => {
    const { info } = vectorJson(`drand/chains/${vector.chain}.json`);
    const file = vectorText(`drand/tlock/${vector.file}`);
    expect(inspectTimelock(file)).toEqual({ round: vector.round, chainHash: info.hash });
    const opening = timelockDecrypt(info, vector.signature, file);
    if (vector.plaintext_hex === null) await expectRefusal(opening, 'DECRYPTION_FAILED');
    else expect(bytesToHex(await opening)).toBe(vector.plaintext_hex);
  });
});

const { info, beacon } = madeUpChain();
const { signature } = beacon(42);
const plaintext = utf8ToBytes('open at round 42');
const armored = await timelockEncrypt(info, 42, plaintext);
const binary = armor.decode(armored);
const open = (file) => timelockDecrypt(info, signature, file);
const edited = (from, to) =>
  Buffer.from(Buffer.from(binary).toString('latin1').replace(from, to), 'latin1');

it("retries tlock's H3 when the first candidate is not below r", () => {
  const scalar = tlockHashes.scalar(new Uint8Array(16), hexToBytes('0e'.padStart(32, '0')));
  expect(bytesToHex(scalar.toBytes())).toBe(
    '19ea10dedfc824445a01f98b5a9e0fb3986fd45924f011930d95b66d01f29b54',
  );
});

it('encrypts the plaintext as it was at the call', async () => {
  const buffer = Buffer.from(plaintext);
  const pending = timelockEncrypt(info, 42, buffer);
  buffer.fill(0);
  expect(await open(await pending)).toEqual(utf8ToBytes('open at round 42'));
});

it.each([
  ['binary', binary],
  ['armored', utf8ToBytes(armored)],
])('decrypts the %s file as it was at the call, and leaves it alone', async (_, bytes) => {
  const buffer = Buffer.from(bytes);
  expect(await open(buffer)).toEqual(plaintext);
  expect(buffer.equals(bytes)).toBe(true);
  const pending = open(buffer);
  buffer.fill(0);
  expect(await pending).toEqual(plaintext);
});

describe('forms of a file', () => {
  it.each(
    Object.entries({
      binary,
      'armored bytes': Buffer.from(armored),
      'CRLF line ends': armored.replaceAll('\n', '\r\n'),
      'CR line ends': armored.replaceAll('\n', '\r'),
      'a byte-order mark': `\ufeff${armored}`,
      'bytes with a byte-order mark': Buffer.from(`\ufeff${armored}`),
      'UTF-16LE': Buffer.from(`\ufeff${armored}`, 'utf16le'),
      'UTF-16BE': Buffer.from(`\ufeff${armored}`, 'utf16le').swap16(),
      'blank lines around it': `\ufeff\r\n \n${armored}\n\t\r\n`,
      'no last line end': armored.trimEnd(),
      'indented lines': armored.replaceAll(/^/gm, '    '),
      'one line': armored.replaceAll('\n', ' '),
    }),
  )('opens with %s', async (_, file) => {
    expect(inspectTimelock(file)).toEqual({ round: 42, chainHash: info.hash });
    expect(await open(file)).toEqual(plaintext);
  });

  it.each([
    ['', /not an age file/],
    [armored.slice(0, 200), /cut off/],
    [`Hello,\n${armored}`, /text before/],
    [armored.replace('\nY', '\n*'), /base64/],
    [armor.encode(plaintext), /not an age file of version 1/],
    [new TextDecoder().decode(binary), /pass its bytes/],
    [binary.subarray(0, 60), /cut off/],
    [edited('tlock 42', 'tlock 4e1'), /valid round/],
    [edited('tlock 42', 'tlock 9007199254740993'), /valid round/],
    [edited(` ${info.hash}`, ''), /valid round and chain hash/],
    [edited('-> tlock', '-> other'), /no timelock recipient/],
    [edited(/\n/g, '\r\n'), /saved as text/],
    [Buffer.from(`\ufeff${Buffer.from(binary).toString('latin1')}`, 'utf16le'), /saved as text/],
    [Buffer.from(armored, 'utf16le'), /UTF-16.*no byte-order mark/],
    [Buffer.from(`\ufeff${armored}`, 'utf16le').toString(), /UTF-16 that was read as UTF-8/],
    [edited('\n--- ', '\n\0-- '), /header has a byte that is not text/],
  ])('names the fault of bad file %#', async (file, message) => {
    expectError(() => inspectTimelock(file), 'INVALID_CIPHERTEXT', message);
    await expectRefusal(open(file), 'INVALID_CIPHERTEXT', message);
  });

  it.each([
    [armored.slice(0, -40), /cut off/],
    [armored.slice(0, -10), /cut off/],
    [armored + armored, /text after/],
    [armored.replace(/.{4}\n-----END/, '****\n-----END'), /base64/],
    [armored.replace(/.{4}\n-----END/, '-___\n-----END'), /base64/],
  ])('inspects bad file %#, whose fault only decryption reaches', async (file, message) => {
    expect(inspectTimelock(file)).toEqual({ round: 42, chainHash: info.hash });
    await expectRefusal(open(file), 'INVALID_CIPHERTEXT', message);
  });
});

describe('refusals', () => {
  it.each([
    ['binary', binary],
    ['armored', utf8ToBytes(armored)],
  ])('any flipped byte of the %s file', async (_, bytes) => {
    for (let i = 0; i < bytes.length; i++) {
      const changed = bytes.with(i, bytes[i] ^ (1 << (i & 7)));
      await expect(open(changed), `byte ${i}`).rejects.toThrow(MillerloopError);
    }
    expect(await open(bytes)).toEqual(plaintext);
  });

  it('a cut-off or extended payload', async () => {
    for (const missing of [1, 16, plaintext.length + 16, plaintext.length + 32]) {
      await expectRefusal(open(binary.subarray(0, -missing)), 'DECRYPTION_FAILED');
    }
    await expectRefusal(open(Buffer.concat([binary, Buffer.of(0)])), 'DECRYPTION_FAILED');
  });

  it('a stanza whose body is no ciphertext', async () => {
    const encrypter = new Encrypter();
    const stanza = new Stanza(['tlock', '42', info.hash], new Uint8Array(10));
    encrypter.addRecipient({ wrapFileKey: () => [stanza] });
    await expectRefusal(open(await encrypter.encrypt('')), 'INVALID_CIPHERTEXT', /stanza/);
  });

  it('another chain or round', async () => {
    const other = madeUpChain(info.schemeID, 8n);
    const foreign = other.beacon(42).signature;
    await expectRefusal(timelockDecrypt(other.info, foreign, armored), 'WRONG_CHAIN', info.hash);
    for (const wrong of [beacon(41).signature, foreign, G1.identity().toBytes()]) {
      await expectRefusal(timelockDecrypt(info, wrong, armored), 'WRONG_ROUND', /round 42/);
    }
    const relabelled = edited('tlock 42', 'tlock 41');
    await expectRefusal(open(relabelled), 'WRONG_ROUND');
    await expectRefusal(
      timelockDecrypt(info, beacon(41).signature, relabelled),
      'DECRYPTION_FAILED',
    );
  });

  it('chained, unknown and BN254 schemes', async () => {
    for (const unfit of [
      infoFor('pedersen-bls-chained', G1.generator().toBytes()),
      infoFor('bls-bn254-unchained-on-g1', bn254.G2.generator().toBytes({ format: 'evm' })),
      { ...info, schemeID: 'bls-next' },
    ]) {
      await expectRefusal(timelockEncrypt(unfit, 42, plaintext), 'UNSUPPORTED');
      await expectRefusal(timelockDecrypt(unfit, signature, armored), 'UNSUPPORTED');
    }
  });

  it("the caller's own mistakes", async () => {
    await expectRefusal(timelockEncrypt(info, 0, plaintext), 'INVALID_ARGUMENT', /^round/);
    await expectRefusal(timelockEncrypt(info, new Date(), plaintext), 'INVALID_TYPE', /^round/);
    await expectRefusal(timelockEncrypt(info, 42, 'text'), 'INVALID_TYPE', /utf8ToBytes/);
    await expectRefusal(timelockEncrypt({ ...info, period: 4 }, 42, plaintext), 'INVALID_CHAIN');
    await expectRefusal(open(undefined), 'INVALID_TYPE', /^ciphertext/);
  });
});
