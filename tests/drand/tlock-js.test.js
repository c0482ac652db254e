import { inspectTimelock, timelockDecrypt, timelockEncrypt } from 'millerloop/drand';
import * as tlock from 'tlock-js';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { seededRandom } from '../support/random.js';
import { madeUpChain } from './made-up-chain.js';

// tlock-js logs each beacon.
beforeAll(() => vi.spyOn(console, 'log').mockImplementation(() => {}));
afterAll(() => vi.restoreAllMocks());

// age encrypts in chunks of 64 KiB.
const EDGE_LENGTHS = [1, 65_536, 65_537];

it.each([
  ['bls-unchained-g1-rfc9380', 100],
  ['bls-unchained-on-g1', 8],
  ['pedersen-bls-unchained', 8],
])('exchanges files with tlock-js on %s, %i each way', async (scheme, count) => {
  const random = seededRandom(scheme);
  const { info, beacon, client } = madeUpChain(scheme, 1n + random.below(2n ** 250n));
  for (let i = 0; i < count; i++) {
    const message = Buffer.from(random.bytes(EDGE_LENGTHS[i] ?? 1 + random.int(500)));
    const round = 1 + random.int(1_000_000);

    const ours = await timelockEncrypt(info, round, message);
    expect(message.equals(await tlock.timelockDecrypt(ours, client)), ours).toBe(true);

    const theirs = await tlock.timelockEncrypt(round, message, client);
    expect(inspectTimelock(theirs)).toEqual({ round, chainHash: info.hash });
    const opened = await timelockDecrypt(info, beacon(round).signature, theirs);
    expect(message.equals(opened), theirs).toBe(true);
  }
});

it('writes an empty plaintext that tlock-js opens, and refuses its unauthenticated one', async () => {
  const { info, beacon, client } = madeUpChain();
  const ours = await timelockEncrypt(info, 1, new Uint8Array());
  expect(await tlock.timelockDecrypt(ours, client)).toHaveLength(0);

  // tlock-js omits the final chunk here. Any file cut off after its nonce looks the same.
  const theirs = await tlock.timelockEncrypt(1, Buffer.alloc(0), client);
  await expect(timelockDecrypt(info, beacon(1).signature, theirs)).rejects.toMatchObject({
    code: 'DECRYPTION_FAILED',
  });
});
