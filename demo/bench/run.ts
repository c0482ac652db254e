// Runs the benchmarks on one backend, and sends each measurement to the parent process.
import { readdirSync } from 'node:fs';
import type { Backend } from 'millerloop';
import { select, type Benchmark } from './benchmark.js';
import { CURVES, loadCurve } from './curves.js';
import { measure } from './measure.js';

export interface Job {
  backend: Backend;
  filters: string[];
  milliseconds?: number;
}

const { backend, filters, milliseconds } = JSON.parse(process.argv[2]) as Job;

const folder = new URL('suites/', import.meta.url);
const benchmarks: Benchmark[] = [];
for (const file of readdirSync(folder).toSorted()) {
  benchmarks.push(...(await import(new URL(file, folder).href)).default);
}

for (const curve of CURVES) await (await loadCurve(curve)).init({ backend });

for (const benchmark of select(benchmarks, filters)) {
  const measurement = await measure(benchmark, { milliseconds });
  await new Promise((sent) => process.send?.(measurement, sent));
}
// Some peers leave worker threads running.
process.exit(0);
