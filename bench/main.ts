// `npm run bench`. A curve's build is fixed once it is used, so each backend gets its own realm.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Backend } from 'millerloop';
import type { Measurement } from './benchmark.js';
import { ENGINES, type Engine } from './engines.js';
import type { Job } from './job.js';
import { formatTable, formatTime, type Results } from './table.js';

const USAGE = `npm run bench -- [options] [filter ...]

A benchmark runs if its name has every word of some filter: "bn254 pairing" sign.
Slow benchmarks run only when a filter names them.
  --backend  the builds to time: simd, simd-fma, limb64, limb64-wide (default: simd,limb64)
  --engine   ${Object.keys(ENGINES).join(', ')} (default: node)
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
        engine: { type: 'string', default: 'node' },
        time: { type: 'string', default: '400' },
        json: { type: 'boolean' },
        help: { type: 'boolean' },
      },
    });
  } catch (error) {
    return stop(`${(error as Error).message}\n\n${USAGE}`);
  }
}

let engineVersion = '';

async function runJob(engine: Engine, job: Job): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  engineVersion = await engine(job, ({ measurement, failure }) => {
    if (measurement) {
      measurements.push(measurement);
      console.error(`${job.backend}: ${measurement.name} ${formatTime(measurement.ours)}`);
    } else {
      console.error(`${job.backend}: FAILED: ${failure}`);
      process.exitCode = 1;
    }
  }).catch((error: Error) => stop(error.message));
  return measurements;
}

const { values, positionals: filters } = readArguments();
const milliseconds = Number(values.time);
if (values.help) {
  console.log(USAGE);
} else {
  if (!(milliseconds >= 0)) stop(`--time must be a number\n\n${USAGE}`);
  if (!Object.hasOwn(ENGINES, values.engine)) stop(`There is no such engine\n\n${USAGE}`);
  const results: Results = {};
  for (const backend of values.backend.split(',') as Backend[]) {
    results[backend] = await runJob(ENGINES[values.engine], { backend, filters, milliseconds });
  }
  const machine = `${engineVersion} on ${cpus()[0]?.model ?? process.arch}`;
  const legend = "A ratio is the fastest peer's time over ours, measured in turns in one process.";
  console.log(
    values.json
      ? JSON.stringify({ machine, results }, null, 2)
      : `${machine}. ${legend}\n\n${formatTable(results)}`,
  );
}
