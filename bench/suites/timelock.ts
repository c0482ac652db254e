import { bytesToHex, utf8ToBytes } from 'millerloop';
import { quicknet, timelockDecrypt, timelockEncrypt } from 'millerloop/drand';
import type { Benchmark } from '../benchmark.js';

const plaintext = utf8ToBytes('sealed bid: 42');

// A quicknet beacon, published by the League of Entropy.
const beacon = {
  round: 123,
  signature:
    'b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92',
  randomness: 'fb8f7bc29bf24db51871ec8c79f3a1e4bd0557bc0dfcee9ed1d924e69d1c60dc',
};

/** tlock-js, with a client that serves this one beacon from memory. Like us, it verifies it. */
async function tlockJs() {
  const tlock = await import('tlock-js');
  const client = {
    options: { disableBeaconVerification: false, noCache: false },
    chain: () => ({ baseUrl: '', info: async () => quicknet }),
    get: async () => beacon,
    latest: async () => beacon,
  } as Parameters<typeof tlock.timelockEncrypt>[2];
  return {
    encrypt: () => tlock.timelockEncrypt(beacon.round, tlock.Buffer.from(plaintext), client),
    decrypt(file: string) {
      // It logs each beacon.
      const { log } = console;
      console.log = () => {};
      return tlock.timelockDecrypt(file, client).finally(() => (console.log = log));
    },
  };
}

const lock = () => timelockEncrypt(quicknet, beacon.round, plaintext);
const unlock = (file: string) => timelockDecrypt(quicknet, beacon.signature, file);

export default [
  {
    name: 'bls12-381 timelock encrypt',
    nodeOnly: true,
    async setup() {
      const result = async (file: string) => bytesToHex(await unlock(file));
      const peer = await tlockJs();
      return { ours: { run: lock, result }, peers: { 'tlock-js': { run: peer.encrypt, result } } };
    },
  },
  {
    name: 'bls12-381 timelock decrypt',
    nodeOnly: true,
    async setup() {
      const [file, peer] = [await lock(), await tlockJs()];
      return {
        ours: { run: () => unlock(file), result: bytesToHex },
        peers: { 'tlock-js': { run: () => peer.decrypt(file), result: bytesToHex } },
      };
    },
  },
] satisfies Benchmark[];
