// A drand network inside the test, signing with @noble/curves.
import { createHash } from 'node:crypto';
import { bls12_381 as noble } from '@noble/curves/bls12-381.js';

const sha256 = (...parts) => createHash('sha256').update(Buffer.concat(parts)).digest();
const bigEndian = (value, size) => Buffer.from(value.toString(16).padStart(2 * size, '0'), 'hex');
const dstOf = (group) => `BLS_SIG_BLS12381${group}_XMD:SHA-256_SSWU_RO_NUL_`;

const SIGNERS = {
  'bls-unchained-g1-rfc9380': [noble.shortSignatures, dstOf('G1')],
  'bls-unchained-on-g1': [noble.shortSignatures, dstOf('G2')],
  'pedersen-bls-unchained': [noble.longSignatures, dstOf('G2')],
};

export const unchainedSchemes = Object.keys(SIGNERS);

/** The `/info` reply of a chain with this public key. */
export function infoFor(schemeID, publicKey) {
  const [period, genesis, seed] = [3, 1_600_000_000, sha256(Buffer.from(schemeID))];
  const fields = [bigEndian(period, 4), bigEndian(genesis, 8), publicKey, seed];
  return {
    public_key: Buffer.from(publicKey).toString('hex'),
    period,
    genesis_time: genesis,
    hash: sha256(...fields, Buffer.from('made-up')).toString('hex'),
    groupHash: seed.toString('hex'),
    schemeID,
    metadata: { beaconID: 'made-up' },
  };
}

/** A chain's `info`, its beacons, and a client for tlock-js that never leaves the process. */
export function madeUpChain(schemeID = unchainedSchemes[0], secret = 7n) {
  const [signer, dst] = SIGNERS[schemeID];
  const secretKey = bigEndian(secret, 32);
  const info = infoFor(schemeID, signer.getPublicKey(secretKey).toBytes());
  function beacon(round) {
    const signature = signer.sign(signer.hash(sha256(bigEndian(round, 8)), dst), secretKey);
    const randomness = sha256(signature.toBytes()).toString('hex');
    return { round, signature: signature.toHex(), randomness };
  }
  const client = {
    options: { disableBeaconVerification: true },
    chain: () => ({ info: async () => info }),
    get: async (round) => beacon(round),
  };
  return { info, beacon, client };
}
