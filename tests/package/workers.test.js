// The built package, in a project of its own with no configuration.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build, createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { chromiumPath, launchChromium, serve } from '../support/browser.js';

const source = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const sample = (file) => source(`demo/samples/groth16/bn254/${file}`);
let root;

beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), 'millerloop-workers-'));
  cpSync(source('tests/package/workers-page'), root, { recursive: true });
  for (const path of ['dist', 'package.json']) {
    cpSync(source(path), join(root, 'node_modules/millerloop', path), { recursive: true });
  }
  symlinkSync(source('node_modules/@noble'), join(root, 'node_modules/@noble'), 'junction');
});

afterAll(() => rmSync(root, { recursive: true, force: true }));

describe('a script exits by itself', () => {
  async function output(script) {
    const args = ['--input-type=module', '-e', script];
    const { stdout } = await promisify(execFile)(process.execPath, args, {
      cwd: root,
      timeout: 60_000,
    });
    return stdout.trim();
  }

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
