// One backend's run of the benchmarks, in whichever engine. It reports in lines on the console.
import type { Backend } from 'millerloop';
import { select, type Benchmark, type Measurement } from './benchmark.js';
import { CURVES, loadCurve } from './curves.js';
import { measure } from './measure.js';
import { watchWasmMemory } from './memory.js';

export interface Job {
  backend: Backend;
  filters: string[];
  milliseconds?: number;
}

/** With neither field, the job is over. */
export interface Report {
  measurement?: Measurement;
  failure?: string;
}

/** Tells a report from whatever a peer may print. */
const MARK = 'millerloop-bench ';

const send = (report: Report) => console.log(MARK + JSON.stringify(report));

export function readReport(line: string): Report | undefined {
  return line.startsWith(MARK) ? JSON.parse(line.slice(MARK.length)) : undefined;
}

export async function runJob(benchmarks: Benchmark[], job: Job): Promise<void> {
  watchWasmMemory();
  try {
    for (const curve of CURVES) await (await loadCurve(curve)).init({ backend: job.backend });
    const selected = select(benchmarks, job.filters);
    if (selected.length === 0) throw new Error('No benchmark has such a name');
    for (const benchmark of selected) {
      await measure(benchmark, job).then(
        (measurement) => send({ measurement }),
        (error) => send({ failure: `${benchmark.name}: ${error}` }),
      );
    }
  } catch (error) {
    send({ failure: String(error) });
  }
  send({});
}
