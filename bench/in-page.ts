// Runs the job in a page's URL.
/// <reference types="vite/client" />
import type { Benchmark } from './benchmark.js';
import { runJob } from './job.js';

const suites = import.meta.glob<Benchmark[]>('./suites/*.ts', { eager: true, import: 'default' });

void runJob(
  Object.values(suites).flatMap((suite) => suite.filter(({ nodeOnly }) => !nodeOnly)),
  JSON.parse(decodeURIComponent(location.hash.slice(1))),
);
