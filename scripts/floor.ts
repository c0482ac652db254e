// `node scripts/launch.js floor [curve ...]`, after a build. An operation's floor is the number of its
// kernel calls times what each takes alone. This prints how far above that each one runs.
import { CURVES, DEFAULT_BACKEND } from './build/targets.js';
import { loadProbe } from './probe.js';
import { Stop, main, output, root } from './run.js';
import { toolchain } from './toolchain.js';

const MILLISECONDS = 4000;

/** The calls of each kernel, by operation. */
type Counts = Record<string, Record<string, number>>;

/** The operations that the lab counts, through the public API. */
function operations({ Fr, G1, G2, G1Vector, FrVector, ...entry }: typeof import('millerloop')) {
  const [p, q, k, message] = [G1.random(), G2.random(), Fr.random(), new Uint8Array(32)];
  const [f, value] = [entry.millerLoop([[p, q]]), entry.pairing(p, q)];
  const [pBytes, qBytes] = [p.toBytes(), q.toBytes()];
  const points = G1Vector.from(Array.from({ length: 4096 }, () => G1.random()));
  const scalars = FrVector.from(Array.from({ length: 4096 }, () => Fr.random()));
  return {
    pairing: () => entry.pairing(p, q),
    'Miller loop': () => entry.millerLoop([[p, q]]),
    'final exponentiation': () => entry.finalExponentiation(f),
    'G1 mul': () => p.mul(k),
    'G2 mul': () => q.mul(k),
    'GT pow': () => value.pow(k),
    'hash to G1': () => G1.hashToCurve(message, 'floor'),
    'hash to G2': () => G2.hashToCurve(message, 'floor'),
    'decode G1': () => G1.fromBytes(pBytes),
    'decode G2': () => G2.fromBytes(qBytes),
    'G1 MSM 4096': () => G1.msm(points, scalars),
  };
}

/** The best time of each task, in microseconds, with all of them taking turns. */
function bestTimes(tasks: Record<string, () => unknown>) {
  const best: Record<string, number> = {};
  for (const end = performance.now() + MILLISECONDS; performance.now() < end;) {
    for (const [name, task] of Object.entries(tasks)) {
      const start = performance.now();
      task();
      best[name] = Math.min(best[name] ?? Infinity, 1000 * (performance.now() - start));
    }
  }
  return best;
}

await main(async () => {
  const curves = process.argv.length > 2 ? process.argv.slice(2) : CURVES;
  if (!curves.every((curve) => CURVES.includes(curve))) throw new Stop(`The curves are ${CURVES}`);
  const example = ['run', '--quiet', '-p', 'millerloop-lab', '--example', 'kernel_counts'];
  const counted = output('cargo', example, { cwd: root, env: await toolchain() });
  if (!counted) throw new Stop(`Failed: cargo ${example.join(' ')}`);
  const probe = await loadProbe(DEFAULT_BACKEND);

  for (const curve of curves) {
    const counts: Counts = JSON.parse(counted)[curve];
    const kernels = Object.keys(counts.pairing);
    const repeats = (kernel: string) => (kernel === 'Inversion' ? 100 : 5000);
    const times = bestTimes({
      ...Object.fromEntries(kernels.map((k) => [k, () => probe.repeat(curve, k, repeats(k))])),
      ...operations(await import(`millerloop/${curve}`)),
    });
    const cost = (kernel: string) => times[kernel] / repeats(kernel);
    const rows = Object.entries(counts).map(([name, calls]) => {
      const floor = kernels.reduce((sum, kernel) => sum + calls[kernel] * cost(kernel), 0);
      const above = `${Math.round(100 * (times[name] / floor - 1))}%`;
      return [name, { 'floor µs': Math.round(floor), 'time µs': Math.round(times[name]), above }];
    });
    console.log(
      `${curve}: ${kernels.map((k) => `${k} ${Math.round(1000 * cost(k))} ns`).join(', ')}`,
    );
    console.table(Object.fromEntries(rows));
  }
});
