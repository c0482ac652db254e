// Looks for timing leaks in the machine code that this engine makes of the wasm, by the method of
// Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?". It times a fixed secret
// against random ones, in random order, and compares the two with Welch's t-test.
//
//   npm run build && node scripts/launch.js timing [--curve bn254] [--backend limb64] [--seconds 10]
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import type { Backend, Fr as Secret } from 'millerloop';

/** dudect's threshold for a definite leak. */
const THRESHOLD = 10;
const BATCH = 200;
/** Interruptions only add time, so the test is repeated on the fastest parts of the samples. */
const KEPT_FRACTIONS = [0.1, 0.25, 0.5, 0.75, 0.9, 1];

const { values: options } = parseArgs({
  options: {
    curve: { type: 'string', default: 'bls12-381' },
    backend: { type: 'string', default: 'simd' },
    seconds: { type: 'string', default: '10' },
  },
});
const entry: typeof import('millerloop') = await import(`millerloop/${options.curve}`);
const { Fr, G1, G2, GT, bls, ibe, init, pairing } = entry;
await init({ backend: options.backend as Backend });

const [p, q, element] = [G1.random(), G2.random(), GT.generator()];
const suite = bls.suite({ signatures: 'G2', scheme: 'basic' });
const message = Uint8Array.of(1);
const ciphertextFor = (k: Secret) =>
  ibe.encrypt(ibe.suite.getPublicKey(k.toBytes()), 'alice', message);

interface Case {
  readonly name: string;
  /** Makes the input from a secret, and gives the call that is timed. */
  prepare(secret: Secret): () => unknown;
}

interface Sample {
  readonly isFixed: boolean;
  readonly time: number;
}

const timed = <Input>(
  name: string,
  makeInput: (secret: Secret) => Input,
  call: (input: Input) => unknown,
): Case => ({ name, prepare: (secret) => call.bind(undefined, makeInput(secret)) });

const same = (k: Secret) => k;

const CASES = [
  timed('Fr inv', same, (k) => k.inv()),
  timed('G1 mul', same, (k) => p.mul(k)),
  timed('G1 mul, fixed base', same, (k) => G1.generator().mul(k)),
  timed('G2 mul', same, (k) => q.mul(k)),
  timed('GT pow', same, (k) => element.pow(k)),
  timed(
    'pairing',
    (k) => G1.generator().mul(k),
    (point) => pairing(point, q),
  ),
  timed(
    'G1 hashToCurve',
    (k) => k.toBytes(),
    (bytes) => G1.hashToCurve(bytes, 'timing'),
  ),
  timed(
    'sign',
    (k) => k.toBytes(),
    (key) => suite.sign(key, message),
  ),
  timed(
    'IBE decrypt',
    (k) => ({ key: ibe.extract(k.toBytes(), 'alice'), ciphertext: ciphertextFor(k) }),
    ({ key, ciphertext }) => ibe.decrypt(key, ciphertext),
  ),
];
const CONTROL = timed('G1 mulVartime (must leak)', same, (k) => p.mulVartime(k));

function measure({ prepare }: Case) {
  const samples: Sample[] = [];
  const deadline = performance.now() + 1000 * Number(options.seconds);
  for (let batch = 0; batch < 2 || performance.now() < deadline; batch++) {
    // Both classes are made by the same steps, so that they lie alike in memory.
    const inputs = Array.from({ length: BATCH }, () => {
      const isFixed = randomInt(2) === 1;
      const secret = Fr.random()
        .mul(isFixed ? 0 : 1)
        .add(1);
      return { isFixed, call: prepare(secret) };
    });
    const times = inputs.map(({ call }) => {
      const start = performance.now();
      call();
      return performance.now() - start;
    });
    // The first batch lets the engine finish optimising.
    if (batch > 0) samples.push(...inputs.map(({ isFixed }, i) => ({ isFixed, time: times[i] })));
  }
  return samples.sort((a, b) => a.time - b.time);
}

function welch(samples: Sample[]) {
  const [a, b] = [true, false].map((isFixed) => {
    const times = samples.filter((each) => each.isFixed === isFixed).map(({ time }) => time);
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    const variance = times.reduce((sum, time) => sum + (time - mean) ** 2, 0) / (times.length - 1);
    return { mean, error: variance / times.length };
  });
  // A class is missing from the fastest samples only if it is the slower, which a larger part shows.
  return Math.abs(a.mean - b.mean) / Math.sqrt(a.error + b.error) || 0;
}

function leaks(each: Case) {
  const samples = measure(each);
  const t = Math.max(
    ...KEPT_FRACTIONS.map((part) => welch(samples.slice(0, part * samples.length))),
  );
  const figures = `${String(samples.length).padStart(8)} calls   |t| = ${t.toFixed(1).padStart(6)}`;
  console.log(`${each.name.padEnd(26)}${figures}   ${t > THRESHOLD ? 'LEAK' : 'no leak found'}`);
  return t > THRESHOLD;
}

const leaking = CASES.filter(leaks);
if (!leaks(CONTROL) || leaking.length > 0) process.exitCode = 1;
