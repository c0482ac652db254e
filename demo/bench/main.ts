// `npm run bench`. A curve's build is fixed for a process, so each backend gets its own.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Backend } from 'millerloop';
import type { Measurement } from './benchmark.js';
import type { Job } from './run.js';
import { formatTable, formatTime, type Results } from './table.js';

const USAGE = `npm run bench -- [options] [filter ...]

A benchmark runs if its name has every word of some filter: "bn254 pairing" sign.
Slow benchmarks run only when a filter names them.
  --backend  the builds to time (default: simd,limb64)
  --time     milliseconds of timing for each library (default: 400)
  --json     print JSON, with quartiles, in place of the table`;

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        backend: { type: 'string', default: 'simd,limb64' },
        time: { type: 'string', default: '400' },
        json: { type: 'boolean' },
        help: { type: 'boolean' },
      },
    });
  } catch (error) {
    return stop(`${(error as Error).message}\n\n${USAGE}`);
  }
}

async function runJob(job: Job): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  const child = fork(new URL('run.ts', import.meta.url), [JSON.stringify(job)], {
    stdio: ['ignore', 2, 2, 'ipc'],
    env: { ...process.env, MILLERLOOP_BACKEND: job.backend },
  });
  child.on('message', (measurement: Measurement) => {
    measurements.push(measurement);
    console.error(`${job.backend}: ${measurement.name} ${formatTime(measurement.ours)}`);
  });
  const [code] = await once(child, 'close');
  if (code !== 0) stop(`The ${job.backend} benchmarks failed`);
  if (measurements.length === 0) stop('No benchmark has such a name');
  return measurements;
}

const { values, positionals: filters } = readArguments();
const milliseconds = Number(values.time);
if (values.help) {
  console.log(USAGE);
} else {
  if (!(milliseconds >= 0)) stop(`--time must be a number\n\n${USAGE}`);
  const results: Results = {};
  for (const backend of values.backend.split(',') as Backend[]) {
    results[backend] = await runJob({ backend, filters, milliseconds });
  }
  const machine = `Node ${process.version} on ${cpus()[0]?.model ?? process.arch}`;
  const legend = "A ratio is the fastest peer's time over ours, measured in turns in one process.";
  console.log(
    values.json
      ? JSON.stringify({ machine, results }, null, 2)
      : `${machine}. ${legend}\n\n${formatTable(results)}`,
  );
}
