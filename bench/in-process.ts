// Runs a job in Node or Bun.
import { readdirSync } from 'node:fs';
import type { Benchmark } from './benchmark.js';
import { runJob } from './job.js';

const folder = new URL('suites/', import.meta.url);
const benchmarks: Benchmark[] = [];
for (const file of readdirSync(folder).toSorted()) {
  benchmarks.push(...(await import(new URL(file, folder).href)).default);
}

await runJob(benchmarks, JSON.parse(process.argv[2]));
// Some peers leave worker threads running.
process.stdout.write('', () => process.exit(0));
