// Long inputs that several benchmarks share.
import type { Entry } from './curves.js';

/** Distinct points, made by additions, as a multiplication for each would take too long. */
export function distinctPoints({ G1, G1Vector }: Entry, length: number) {
  const step = G1.random();
  let point = G1.random();
  return G1Vector.from(Array.from({ length }, () => (point = point.add(step))));
}

export function randomScalars({ Fr, FrVector }: Entry, length: number) {
  return FrVector.from(Array.from({ length }, () => Fr.random()));
}

/** A suite, and a batch for it in which no key or message repeats. */
export function signedBatch({ bls, utf8ToBytes }: Entry, length: number) {
  const suite = bls.suite({ signatures: 'G2', scheme: 'pop' });
  const items = Array.from({ length }, (_, i) => {
    const [secretKey, message] = [suite.keyGen(), utf8ToBytes(`message ${i}`)];
    const signature = suite.sign(secretKey, message);
    return { publicKey: suite.getPublicKey(secretKey), message, signature };
  });
  return { suite, items };
}
