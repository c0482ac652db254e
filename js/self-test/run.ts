// Repeats checks against their known answers, and lets other work run meanwhile.
import type { Backend } from '../core/builds.js';
import { MillerloopError, type ErrorCode } from '../core/errors.js';
import type { Curve } from '../core/internal.js';
import type { Verdict } from '../core/verdict.js';
import { ANSWERS } from './answers.js';
import { digest, type Check } from './check.js';
import type { SelfTestOptions } from './index.js';

/** Engines optimise in the background, so every check comes round again after the others. */
const PASSES = 12;
const MILLISECONDS_BETWEEN_PAUSES = 40;

/** These say nothing about the engine's arithmetic. */
const NOT_FAULTS: readonly ErrorCode[] = ['NO_RANDOMNESS', 'OUT_OF_MEMORY'];

/** What went wrong in one round, if anything. */
function tryRound(check: Check, answer: string): string | undefined {
  try {
    return digest(check.run()) === answer ? undefined : 'gave a wrong result';
  } catch (error) {
    if (!(error instanceof MillerloopError) || NOT_FAULTS.includes(error.code)) throw error;
    return `failed on valid input (${error.message})`;
  }
}

function advice(backend: Backend): string {
  const update = 'update the browser or runtime';
  if (backend === 'limb64') return `Do not use millerloop here: ${update}, and test again`;
  return (
    "Do not use this build here: call `await init({ backend: 'limb64' })` before any other use, " +
    `or ${update}, and test again`
  );
}

export function checkNotAborted(signal: AbortSignal | undefined): void {
  if (!signal?.aborted) return;
  throw new MillerloopError('ABORTED', 'The self-test was cancelled', { cause: signal.reason });
}

/** Runs each check for its rounds, and stops at the first wrong result. */
export async function runChecks(
  curve: Curve,
  checks: readonly Check[],
  { signal, onProgress }: SelfTestOptions = {},
): Promise<Verdict> {
  const turns = Array.from({ length: PASSES }, (_, pass) =>
    checks.map((check) => ({ check, pass })),
  ).flat();
  let lastPause = -Infinity;

  for (const [index, { check, pass }] of turns.entries()) {
    const [start, end] = [pass, pass + 1].map((n) => Math.ceil((n * check.rounds) / PASSES));
    for (let round = start; round < end; round++) {
      if (Math.abs(Date.now() - lastPause) >= MILLISECONDS_BETWEEN_PAUSES) {
        await new Promise((resume) => setTimeout(resume, 0));
        lastPause = Date.now();
      }
      checkNotAborted(signal);
      const fault = tryRound(check, ANSWERS[curve.name][check.name]);
      if (!fault) continue;
      const backend = curve.backend();
      const reason =
        `${check.name} ${fault} in round ${round + 1}, on the ${backend} build of ` +
        `${curve.name}. ${advice(backend)}`;
      return { valid: false, code: 'ENGINE_FAULT', reason };
    }
    onProgress?.((index + 1) / turns.length);
  }
  return { valid: true };
}
