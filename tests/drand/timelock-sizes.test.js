// Files that span several blocks, and files at the limits.
import { Encrypter, Stanza, armor } from 'age-encryption';
import { inspectTimelock, timelockDecrypt, timelockEncrypt } from 'millerloop/drand';
import { describe, expect, it, vi } from 'vitest';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';
import { madeUpChain } from './made-up-chain.js';

const { info, beacon } = madeUpChain();
const { signature } = beacon(42);
const target = { round: 42, chainHash: info.hash };
const random = seededRandom('timelock sizes');
const open = (file) => timelockDecrypt(info, signature, file);
const lock = (plaintext) => timelockEncrypt(info, 42, plaintext);
const expectRefusal = (promise, code, message) =>
  expect(promise).rejects.toMatchObject({ code, message: expect.stringMatching(message) });

const CHUNK = 65_536;
const BLOCK = 512 * 48;
const overhead = armor.decode(await lock(new Uint8Array())).length;
const around = (size) => [size - 2, size - 1, size, size + 1];
const content = Buffer.from(random.bytes(5 * CHUNK));
const large = await lock(content);

it.each([0, 1, overhead, ...[BLOCK - overhead, CHUNK, 2 * CHUNK].flatMap(around), 5 * CHUNK])(
  'writes and reads %i bytes in every form',
  async (length) => {
    const plaintext = content.subarray(0, length);
    const text = await lock(plaintext);
    const binary = armor.decode(text);
    expect(text === armor.encode(binary)).toBe(true);
    const utf16 = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    // Two-byte spaces fall across the pieces in which text is decoded.
    const spaced = Buffer.from(text.replaceAll('\n', '\n\u00a0\u00a0 '));
    for (const file of [text, Buffer.from(text), binary, utf16, spaced]) {
      const opened = await open(file);
      expect(plaintext.equals(opened)).toBe(true);
      expect(opened.buffer.byteLength).toBe(length);
    }
  },
);

it('refuses padding at the end of a block that is not the last', async () => {
  const binary = armor.decode(large);
  const parts = [binary.subarray(0, BLOCK - 1), binary.subarray(BLOCK - 1)].map(armor.encode);
  const joined = parts.join('').replace(/-----END.*\n-----BEGIN.*\n/, '');
  await expectRefusal(open(joined), 'INVALID_CIPHERTEXT', /base64/);
});

it('refuses a file that is cut off at a whole chunk, or changed in its last', async () => {
  const binary = armor.decode(large);
  await expectRefusal(open(binary.subarray(0, -CHUNK - 16)), 'DECRYPTION_FAILED', /cut off/);
  await expectRefusal(open(binary.with(-20, binary.at(-20) ^ 1)), 'DECRYPTION_FAILED', /changed/);
});

describe('inspectTimelock', () => {
  it('needs only the lines of the header', () => {
    const start = large.split('\n').slice(0, 8).join('\n');
    for (const file of [
      start,
      `${start}\n*`,
      Buffer.from(start),
      armor.decode(large).slice(0, 340),
    ]) {
      expect(inspectTimelock(file)).toEqual(target);
    }
  });

  it('decodes only the start of the bytes of armor', () => {
    const decode = vi.spyOn(TextDecoder.prototype, 'decode');
    expect(inspectTimelock(Buffer.from(large))).toEqual(target);
    const decoded = decode.mock.calls.reduce((total, [bytes]) => total + bytes.length, 0);
    decode.mockRestore();
    expect(decoded).toBeLessThan(CHUNK);
  });
});

describe('limits', () => {
  async function fileWithHeader(size) {
    const encrypt = (padding) => {
      const encrypter = new Encrypter();
      const stanzas = [
        ['x'.repeat(padding)], // Another recipient's stanza.
        ['tlock', '42', info.hash],
      ].map((args) => new Stanza(args, new Uint8Array()));
      encrypter.addRecipient({ wrapFileKey: () => stanzas });
      return encrypter.encrypt('');
    };
    const nonceAndTag = 32;
    return encrypt(1 + size - ((await encrypt(1)).length - nonceAndTag));
  }

  it('take a header of 64 KiB, and no more', async () => {
    const [longest, tooLong] = [await fileWithHeader(65_536), await fileWithHeader(65_537)];
    for (const form of [(file) => file, armor.encode]) {
      expect(inspectTimelock(form(longest))).toEqual(target);
      expectError(() => inspectTimelock(form(tooLong)), 'LIMIT_EXCEEDED', /header.*64 KiB/);
      await expectRefusal(open(form(tooLong)), 'LIMIT_EXCEEDED', /header.*64 KiB/);
    }
  });

  // Pages that are never written take no memory.
  it('take a file of 2 GiB, and no more', async () => {
    const tooLong = new Uint8Array(2 ** 31 + 1);
    tooLong.set(armor.decode(large));
    expect(inspectTimelock(tooLong.subarray(0, -1))).toEqual(target);
    expectError(() => inspectTimelock(tooLong), 'LIMIT_EXCEEDED', /^ciphertext.*2 GiB/);
    await expectRefusal(open(tooLong), 'LIMIT_EXCEEDED', /^ciphertext.*2 GiB/);
  });

  it('refuse a plaintext whose armor no string could hold', async () => {
    const tooLong = new Uint8Array(377 * 2 ** 20 + 1);
    await expectRefusal(lock(tooLong), 'LIMIT_EXCEEDED', /^plaintext.*377 MiB/);
  });
});
