// The pool's work for each call must not grow with its queue. V8's coverage counters count the steps.
import { Session } from 'node:inspector/promises';
import { setFlagsFromString } from 'node:v8';
import { afterAll, expect, it } from 'vitest';
import { ECHO, outcomes, times } from './support.js';

// Optimised code loses counts.
setFlagsFromString('--no-opt');
const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
afterAll(() => session.disconnect());

// Only code that is compiled from now on has counters.
const { Scheduler } = await import('../../js/workers/scheduler.ts');

/** How often a block of the pool's own code has run since this was last called. */
async function takeSteps() {
  const { result } = await session.post('Profiler.takePreciseCoverage');
  return result
    .filter(({ url }) => url.includes('/js/workers/'))
    .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges))
    .reduce((total, { count }) => total + count, 0);
}

const start = (pool, options, parts = 1) =>
  pool.start(options, (job) => Promise.all(times(parts, () => job.run({}, '', 1, 1 / parts))));

const abortEach = (order) => (pool, count) => {
  const controllers = times(count, () => new AbortController());
  const jobs = controllers.map(({ signal }) => start(pool, { signal }));
  for (const controller of order(controllers)) controller.abort();
  return jobs;
};

const SCENARIOS = {
  finishing: (pool, count) => times(count, () => start(pool)),
  'finishing in three parts': (pool, count) => times(count, () => start(pool, {}, 3)),
  closing: (pool, count) => [...times(count, () => start(pool)), pool.close()],
  'aborting the first first': abortEach((list) => list),
  'aborting the last first': abortEach((list) => list.toReversed()),
  'aborting by one signal'(pool, count) {
    const controller = new AbortController();
    const jobs = times(count, () => start(pool, { signal: controller.signal }));
    controller.abort();
    return jobs;
  },
};

async function stepsOf(scenario, count) {
  const pool = new Scheduler(2, ECHO);
  await takeSteps();
  await outcomes(scenario(pool, count));
  await pool.close();
  return takeSteps();
}

it.each(Object.entries(SCENARIOS))(
  'ten times the jobs take ten times the steps in %s',
  async (_, scenario) => {
    const [few, many] = [await stepsOf(scenario, 100), await stepsOf(scenario, 1000)];
    expect(many / few).toBeGreaterThan(8);
    expect(many / few).toBeLessThan(12);
  },
);
