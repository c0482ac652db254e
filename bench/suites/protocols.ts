// Protocols that no peer offers. BLS on BLS12-381 has peers, and is in bls.ts.
import { bytesToHex, utf8ToBytes } from 'millerloop';
import type { Benchmark, Contender } from '../benchmark.js';
import { CURVES, loadCurve, type Entry } from '../curves.js';

const message = utf8ToBytes('sealed bid: 42');

function signer({ bls }: Entry) {
  const suite = bls.suite({ signatures: 'G2', scheme: 'pop' });
  const secretKey = suite.keyGen();
  return { suite, secretKey, sign: () => suite.sign(secretKey, message) };
}

function authority({ ibe }: Entry) {
  const { masterSecretKey, masterPublicKey } = ibe.setup();
  const key = ibe.extract(masterSecretKey, 'identity');
  return {
    encrypt: () => ibe.encrypt(masterPublicKey, 'identity', message),
    decrypt: (ciphertext: Uint8Array) => ibe.decrypt(key, ciphertext),
  };
}

const OPERATIONS: Record<string, (entry: Entry) => Contender> = {
  'BLS sign': (entry) => ({ run: signer(entry).sign, result: bytesToHex }),

  'BLS verify'(entry) {
    const { suite, secretKey, sign } = signer(entry);
    const key = entry.G1.fromBytes(suite.getPublicKey(secretKey));
    const signature = entry.G2.fromBytes(sign());
    return { run: () => suite.verify(key, message, signature), result: String };
  },

  'threshold combine, 7 of 10'(entry) {
    const { split, signShare, combine } = entry.threshold;
    const { suite, secretKey } = signer(entry);
    const { shares, commitments } = split(suite, secretKey, { threshold: 7, shares: 10 });
    const partials = shares.slice(3).map((share) => signShare(suite, share, message));
    return { run: () => combine(suite, partials, { commitments, message }), result: bytesToHex };
  },

  'IBE encrypt'(entry) {
    const { encrypt, decrypt } = authority(entry);
    return { run: encrypt, result: (ciphertext: Uint8Array) => bytesToHex(decrypt(ciphertext)) };
  },

  'IBE decrypt'(entry) {
    const { encrypt, decrypt } = authority(entry);
    const ciphertext = encrypt();
    return { run: () => decrypt(ciphertext), result: bytesToHex };
  },

  'tripartite shared key'({ tripartite }) {
    const [a, b, c] = [0, 1, 2].map(() => tripartite.keyPair());
    const run = () => tripartite.sharedKey(a.secretKey, b.publicKey, c.publicKey);
    return { run, result: bytesToHex };
  },
};

export default CURVES.flatMap((curve) =>
  Object.entries(OPERATIONS)
    .filter(([name]) => curve !== 'bls12-381' || !name.startsWith('BLS'))
    .map(([name, contender]) => ({
      name: `${curve} ${name}`,
      slow: curve !== 'bls12-381',
      setup: async () => ({ ours: contender(await loadCurve(curve)), peers: {} }),
    })),
) satisfies Benchmark[];
