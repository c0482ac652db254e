// On every build of every curve, secrets must not change the trace of the wasm that ships.
import { buildSync } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { BACKENDS, isSupported } from '../../js/core/builds.ts';
import { instrument } from '../security/instrument.js';
import { HIDING_ZERO, OPERATIONS, VARIABLE_TIME } from '../security/operations.js';
import { shippedWasm } from '../security/shipped.js';
import { createTracer } from '../security/tracer.js';
import { chromiumPath, launchChromium } from '../support/browser.js';
import { CURVES, edgeScalars } from '../support/curves.js';
import { EFFORT, SEED } from '../support/effort.js';
import { seededRandom } from '../support/random.js';

const TRACER = fileURLToPath(new URL('../security/tracer.js', import.meta.url));
let chromium;

async function startChromium() {
  const browser = await launchChromium(['--js-flags=--wasm-wide-arithmetic']);
  const page = await browser.newPage();
  const settings = { bundle: true, write: false, globalName: 'tracing' };
  const { outputFiles } = buildSync({ entryPoints: [TRACER], ...settings });
  await page.addScriptTag({ content: outputFiles[0].text });
  return { page, browser };
}

afterAll(() => chromium?.browser.close());

/** `createTracer`, for a build that this Node cannot run. */
async function createTracerInChromium(curve, traced) {
  const { page } = (chromium ??= await startChromium());
  const { hashes: _, ...data } = curve.parameters;
  const tracer = await page.evaluateHandle(
    ([parameters, { bytes, ...layout }]) =>
      globalThis.tracing.createTracer(parameters, {
        bytes: Uint8Array.fromBase64(bytes),
        ...layout,
      }),
    [data, { ...traced, bytes: traced.bytes.toString('base64') }],
  );
  return {
    leaks: (...args) => tracer.evaluate((remote, list) => remote.leaks(...list), args),
    sample: (k) => tracer.evaluate((remote, scalar) => remote.sample(scalar), k),
  };
}

/** Lists sites as "kind in function+offset". A branch makes all that follows it differ. */
function summarize(sites) {
  const branches = sites.filter(({ kind }) => kind === 'branch');
  const causes = branches.length > 0 ? branches : sites;
  return causes.slice(0, 20).map((site) => `${site.kind} in ${site.function}+${site.position}`);
}

const builds = BACKENDS.flatMap((backend) => CURVES.map((curve) => ({ ...curve, backend })));

for (const { name, internals, backend } of builds) {
  describe.skipIf(!isSupported(backend) && !chromiumPath)(
    `the trace of ${name} on ${backend}`,
    () => {
      const { r, G1, G2, pairing } = internals;
      const random = seededRandom(`constant time ${SEED}`);
      const secrets = Array.from({ length: EFFORT }, () => 1n + random.below(r - 1n)).concat(
        EFFORT > 1 ? edgeScalars(r).slice(1) : [1n, r - 1n],
      );
      let sites, tracer;
      const leaks = async (...args) => (await tracer.leaks(...args)).map((index) => sites[index]);

      beforeAll(async () => {
        const traced = instrument(await shippedWasm(internals, backend));
        const { bytes, start } = traced;
        sites = traced.sites;
        const create = isSupported(backend) ? createTracer : createTracerInChromium;
        tracer = await create(internals, { bytes, start, siteCount: sites.length });
      });

      it.each(Object.keys(OPERATIONS))('is the same for all secrets in %s', async (operation) => {
        const tried = HIDING_ZERO.includes(operation) ? [...secrets, 0n] : secrets;
        expect(summarize(await leaks(operation, tried))).toEqual([]);
      });

      it.each(Object.keys(VARIABLE_TIME))('differs in %s', async (operation) => {
        const kinds = (await leaks(operation, [random.below(r), random.below(r)])).map(
          ({ kind }) => kind,
        );
        expect(kinds).toEqual(expect.arrayContaining(['branch', 'address']));
      });

      it('comes from a module that still computes the same', async () => {
        const expected = pairing(
          G1.hashToCurve(new Uint8Array(), 'tag'),
          G2.generator().mul(secrets[0]),
        );
        expect(await tracer.sample(secrets[0])).toBe(expected.toHex());
      });
    },
  );
}
