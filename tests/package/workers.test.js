// The packed package, in a project of its own with no configuration.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { chromiumPath, launchChromium, serve } from '../support/browser.js';
import { installPackage, root as checkout } from '../support/package.js';

const project = await installPackage();
const root = join(project.folder, 'page');
cpSync(join(checkout, 'tests/package/workers-page'), root, { recursive: true });

const sample = (file) => join(checkout, 'docs/samples/groth16/bn254', file);

describe('a script exits by itself', () => {
  const output = (script) => project.run(process.execPath, ['--input-type=module', '-e', script]);

  it('after it verifies a proof', async () => {
    const files = JSON.stringify(
      ['verification_key.json', 'public.json', 'proof.json'].map(sample),
    );
    const script = `
      import { readFileSync } from 'node:fs';
      import { groth16 } from 'millerloop/bn254';
      console.log(groth16.verify(...${files}.map((file) => readFileSync(file))));`;
    expect(await output(script)).toBe('true');
  });

  it('when its pool is idle but open, and not before', async () => {
    const script = `
      import { G1 } from 'millerloop/bn254';
      import { createPool } from 'millerloop/workers';
      const { msm } = createPool({ size: 2 }).curve('bn254').G1;
      const points = Array(300).fill(G1.generator());
      const sum = (options) => msm(points, [...points.keys()], options);
      for (let round = 0; round < 2; round++) {
        console.log((await sum()).equals(G1.generator().mul(44850)));
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      const controller = new AbortController();
      const options = { signal: controller.signal, onProgress: () => controller.abort() };
      await sum(options).catch((error) => console.log(error.code));`;
    expect(await output(script)).toBe('true\ntrue\nABORTED');
  });
});

describe.skipIf(!chromiumPath)('in Chromium, through Vite', () => {
  const settings = () => ({ root, configFile: false, logLevel: 'error' });
  let browser;

  beforeAll(async () => {
    [browser] = await Promise.all([launchChromium(), build(settings())]);
  });
  afterAll(() => browser?.close());

  async function onPage(server, action, argument) {
    const page = await browser.newPage();
    try {
      await page.goto(server.url);
      await page.waitForFunction(() => globalThis.everything);
      return await page.evaluate(action, argument);
    } finally {
      await page.close();
      await server.close();
    }
  }

  async function developmentServer() {
    const server = await createServer({ ...settings(), server: { host: '127.0.0.1', port: 0 } });
    await server.listen();
    return { url: server.resolvedUrls.local[0], close: () => server.close() };
  }

  it.each([
    ['the development server', developmentServer],
    ['a build', () => serve(join(root, 'dist'))],
  ])('does every kind of work from %s', async (_, start) => {
    const files = ['circuit.zkey', 'witness.wtns'].map((file) => [...readFileSync(sample(file))]);
    expect(await onPage(await start(), (input) => globalThis.everything(input), files)).toEqual({
      msm: true,
      progress: [0.5, 1],
      proof: true,
      signatures: true,
      blob: true,
      workerCount: 2,
      cancelled: expect.stringMatching(/^ABORTED/),
      crashed: expect.stringMatching(/^WORKER_FAILED/),
      afterwards: true,
      hasSharedMemory: false,
    });
  });

  it('needs blob: in a content security policy, and says so', async () => {
    async function sumUnder(extra) {
      const policy = `script-src 'self' 'wasm-unsafe-eval'; ${extra}`;
      const server = await serve(join(root, 'dist'), { 'content-security-policy': policy });
      return onPage(server, () => globalThis.sum());
    }
    expect(await sumUnder('worker-src blob:')).toBe(true);
    expect(await sumUnder('')).toMatch(/^WORKER_FAILED.*worker-src/);
  });
});
