// tests/package/hot.test.js runs the whole of a self-test, on each engine.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { decodeEmbedded } from '../../../js/core/embedded.ts';
import { ANSWERS } from '../../../js/self-test/answers.ts';
import { checksOf } from '../../../js/self-test/checks/index.ts';
import { runChecks } from '../../../js/self-test/run.ts';
import { copySubject } from '../../../js/self-test/subject.ts';
import { CURVES } from '../../../scripts/build/targets.ts';

const UNCHECKED = [
  // It only explains a trap.
  'is_out_of_memory',
  // It runs half of what point_hash_to_curve does.
  'point_encode_to_curve',
  // They take seconds, to convert a caller's own blob setup.
  'blob_lagrange_basis',
  'blob_cell_points',
];

const wasmOf = async (curve, module) =>
  decodeEmbedded((await import(`../../../js/generated/${curve}/${module}.simd.js`)).default);

async function subjectOf(name) {
  const { curve, proofs } = await import(`../../../js/curves/${name}.ts`);
  return copySubject(curve, proofs);
}

const forRounds = (checks, rounds) => checks.map((check) => ({ ...check, rounds }));

/** The entry, as a new process would see it. */
function freshEntry() {
  vi.resetModules();
  return import('millerloop/bn254');
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe.each(CURVES)('the checks of %s', (name) => {
  it('give their answers, and call every function of the wasm', async () => {
    const subject = await subjectOf(name);
    const modules = [subject.curve.core, subject.proofs];
    for (const { exports } of modules)
      Object.keys(exports).forEach((key) => vi.spyOn(exports, key));
    const checks = checksOf(subject);
    expect(checks.map((check) => check.name).toSorted()).toEqual(
      Object.keys(ANSWERS[name]).toSorted(),
    );
    expect(await runChecks(subject.curve, forRounds(checks, 1))).toEqual({ valid: true });

    for (const module of modules) {
      const compiled = new WebAssembly.Module(await wasmOf(name, module.name));
      const exported = WebAssembly.Module.exports(compiled)
        .filter((each) => each.kind === 'function' && !each.name.startsWith('__'))
        .map((each) => each.name);
      // A function that takes a group is two functions in one.
      const isCalled = (key) => {
        const { calls } = module.exports[key].mock;
        const groups = new Set(
          calls.map(([first]) => first).filter((first) => /^G[12]$/.test(first)),
        );
        return calls.length > 0 && groups.size !== 1;
      };
      expect(exported.filter((key) => !isCalled(key) && !UNCHECKED.includes(key))).toEqual([]);
    }
  });
});

describe('a fault', () => {
  /** The verdict on an engine that passes the replies of one function through `spoil`. */
  async function verdictWith(operation, spoil, backend = 'simd') {
    const { curve, proofs } = await freshEntry().then(async (entry) => {
      await entry.init({ backend });
      return import('../../../js/curves/bn254.ts');
    });
    const fresh = {
      ...(await import('../../../js/self-test/subject.ts')),
      ...(await import('../../../js/self-test/checks/index.ts')),
      ...(await import('../../../js/self-test/run.ts')),
    };
    const subject = await fresh.copySubject(curve, proofs);
    const { functions } = subject.curve.core.instance;
    const run = functions[operation];
    let calls = 0;
    functions[operation] = (...args) => spoil(run(...args), ++calls);
    const checks = fresh.checksOf(subject).filter(({ name }) => /^(Fr|G1 mul)/.test(name));
    return fresh.runChecks(subject.curve, checks);
  }

  const flipBit = (reply) => reply.with(0, reply[0] ^ 1);

  it('is found in the last round, and named with a remedy', async () => {
    const verdict = await verdictWith('fr_inv', (reply, n) => (n < 3600 ? reply : flipBit(reply)));
    expect(verdict).toMatchObject({ valid: false, code: 'ENGINE_FAULT' });
    expect(verdict.reason).toMatch(/^Fr arithmetic gave a wrong result in round 3600, on the simd/);
    expect(verdict.reason).toContain("init({ backend: 'limb64' })");
  });

  it('in limb64 gets no advice to use limb64', async () => {
    const { reason } = await verdictWith('point_mul_vartime', flipBit, 'limb64');
    expect(reason).toMatch(/^G1 mulVartime .* limb64 build of bn254\. Do not use millerloop/);
  });

  it('that traps is a verdict too', async () => {
    const verdict = await verdictWith('point_mul', () => {
      throw new WebAssembly.RuntimeError('unreachable');
    });
    expect(verdict).toMatchObject({ code: 'ENGINE_FAULT' });
    expect(verdict.reason).toMatch(/^G1 mul failed on valid input \(point_mul stopped/);
  });

  it('is not made of a missing generator of randomness', async () => {
    const subject = await subjectOf('bn254');
    vi.stubGlobal('crypto', undefined);
    await expect(runChecks(subject.curve, forRounds(checksOf(subject), 1))).rejects.toMatchObject({
      code: 'NO_RANDOMNESS',
    });
  });
});

describe('selfTest', () => {
  it('refuses wasm that computes wrongly, and init can then choose another build', async () => {
    // Every shuffle of the low lanes of two vectors takes their high lanes.
    const shuffleOf = (lane) => {
      const lanes = Array.from({ length: 16 }, (_, i) => 8 * lane + i + (i < 8 ? 0 : 8));
      return Buffer.of(0xfd, 13, ...lanes).toString('latin1');
    };
    const wasm = Buffer.from(await wasmOf('bn254', 'core')).toString('latin1');
    const spoiled = Buffer.from(wasm.replaceAll(shuffleOf(0), shuffleOf(1)), 'latin1');
    const entry = await freshEntry();
    await entry.init({ module: new WebAssembly.Module(spoiled) });

    expect(await entry.selfTest()).toMatchObject({ valid: false, code: 'ENGINE_FAULT' });
    await entry.init({ backend: 'limb64' });
    entry.G1.generator();
    expect(entry.backend()).toBe('limb64');
  });

  it('passes with rising progress, while timers run', async () => {
    const { selfTest } = await freshEntry();
    const fractions = [];
    const seenByTimer = new Set();
    const timer = setInterval(() => seenByTimer.add(fractions.length), 0);
    const verdict = await selfTest({ onProgress: (fraction) => fractions.push(fraction) });
    clearInterval(timer);
    expect(verdict).toEqual({ valid: true });
    expect(fractions).toEqual([...new Set(fractions)].toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBe(1);
    expect([...seenByTimer].some((n) => n > 0 && n < fractions.length)).toBe(true);
  });

  it('stops at a signal, before it starts or on the way', async () => {
    const { selfTest } = await freshEntry();
    const aborted = { code: 'ABORTED', cause: 'enough' };
    await expect(selfTest({ signal: AbortSignal.abort('enough') })).rejects.toMatchObject(aborted);

    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort('enough'));
    await expect(selfTest({ signal: controller.signal, onProgress })).rejects.toMatchObject(
      aborted,
    );
    expect(onProgress).toHaveBeenCalledTimes(1);
  });

  it.each([
    [5, 'INVALID_TYPE'],
    [{ signal: {} }, 'INVALID_TYPE'],
    [{ signal: null }, 'INVALID_TYPE'],
    [{ onProgress: 1 }, 'INVALID_TYPE'],
    [{ rounds: 1 }, 'INVALID_ARGUMENT'],
  ])('rejects the options %j', async (options, code) => {
    const { selfTest } = await freshEntry();
    await expect(selfTest(options)).rejects.toMatchObject({ name: 'MillerloopError', code });
  });
});
