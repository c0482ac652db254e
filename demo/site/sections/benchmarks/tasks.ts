import type { Benchmark } from '../../../../bench/benchmark.js';
import { measure } from '../../../../bench/measure.js';
import type { Realm } from '../../worker/realm.js';

// msm.ts packs a million points through the library's internals. scaling.ts has MSM for the page.
const SUITES = import.meta.glob<Benchmark[]>(['../../../../bench/suites/*.ts', '!**/msm.ts'], {
  eager: true,
  import: 'default',
});
// The groups come first, as the protocols are built on them.
const BENCHMARKS = [
  ...new Set([SUITES['../../../../bench/suites/groups.ts'], ...Object.values(SUITES)]),
]
  .flat()
  .filter(({ nodeOnly }) => !nodeOnly);

/** The names of this curve's benchmarks. */
export const list = (_: undefined, { curve }: Realm) =>
  BENCHMARKS.map(({ name }) => name).filter((name) => name.startsWith(`${curve} `));

export function run({ name, milliseconds }: { name: string; milliseconds: number }) {
  const benchmark = BENCHMARKS.find((each) => each.name === name);
  if (!benchmark) throw new Error(`There is no benchmark named ${name}`);
  return measure(benchmark, { milliseconds });
}
