// Looks for timing leaks in the machine code that this engine makes of the wasm, by the method of
// Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?". It times a fixed secret
// against random ones, in random order, and compares the two with Welch's t-test.
//
//   npm run build && node scripts/timing.mjs [--curve bn254] [--backend limb64] [--seconds 10]
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';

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
const { Fr, G1, G2, GT, bls, ibe, init, pairing } = await import(`millerloop/${options.curve}`);
await init({ backend: options.backend });

const [p, q, element] = [G1.random(), G2.random(), GT.generator()];
const suite = bls.suite({ signatures: 'G2', scheme: 'basic' });
const message = Uint8Array.of(1);
const ciphertextFor = (k) => ibe.encrypt(ibe.suite.getPublicKey(k.toBytes()), 'alice', message);
const same = (k) => k;

/** Each has a name, a way to make its input from a secret scalar, and the call that is timed. */
const CASES = [
  ['Fr inv', same, (k) => k.inv()],
  ['G1 mul', same, (k) => p.mul(k)],
  ['G1 mul, fixed base', same, (k) => G1.generator().mul(k)],
  ['G2 mul', same, (k) => q.mul(k)],
  ['GT pow', same, (k) => element.pow(k)],
  ['pairing', (k) => G1.generator().mul(k), (point) => pairing(point, q)],
  ['G1 hashToCurve', (k) => k.toBytes(), (bytes) => G1.hashToCurve(bytes, 'timing')],
  ['sign', (k) => k.toBytes(), (key) => suite.sign(key, message)],
  [
    'IBE decrypt',
    (k) => [ibe.extract(k.toBytes(), 'alice'), ciphertextFor(k)],
    (pair) => ibe.decrypt(...pair),
  ],
];
const CONTROL = ['G1 mulVartime (must leak)', same, (k) => p.mulVartime(k)];

function measure(prepare, call) {
  const samples = [];
  const deadline = performance.now() + 1000 * Number(options.seconds);
  for (let batch = 0; batch < 2 || performance.now() < deadline; batch++) {
    // Both classes are made by the same steps, so that they lie alike in memory.
    const inputs = Array.from({ length: BATCH }, () => {
      const isFixed = randomInt(2) === 1;
      const secret = Fr.random()
        .mul(isFixed ? 0 : 1)
        .add(1);
      return { isFixed, input: prepare(secret) };
    });
    const times = inputs.map(({ input }) => {
      const start = performance.now();
      call(input);
      return performance.now() - start;
    });
    // The first batch lets the engine finish optimising.
    if (batch > 0) samples.push(...inputs.map(({ isFixed }, i) => ({ isFixed, time: times[i] })));
  }
  return samples.sort((a, b) => a.time - b.time);
}

function welch(samples) {
  const [a, b] = [true, false].map((isFixed) => {
    const times = samples.filter((each) => each.isFixed === isFixed).map(({ time }) => time);
    const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
    const variance = times.reduce((sum, time) => sum + (time - mean) ** 2, 0) / (times.length - 1);
    return { mean, error: variance / times.length };
  });
  // A class is missing from the fastest samples only if it is the slower, which a larger part shows.
  return Math.abs(a.mean - b.mean) / Math.sqrt(a.error + b.error) || 0;
}

function leaks([name, prepare, call]) {
  const samples = measure(prepare, call);
  const t = Math.max(
    ...KEPT_FRACTIONS.map((part) => welch(samples.slice(0, part * samples.length))),
  );
  const figures = `${String(samples.length).padStart(8)} calls   |t| = ${t.toFixed(1).padStart(6)}`;
  console.log(`${name.padEnd(26)}${figures}   ${t > THRESHOLD ? 'LEAK' : 'no leak found'}`);
  return t > THRESHOLD;
}

const leaking = CASES.filter(leaks);
if (!leaks(CONTROL) || leaking.length > 0) process.exitCode = 1;
