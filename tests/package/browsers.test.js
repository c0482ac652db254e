import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import webpack from 'webpack';
import { chromiumPath, firstLine, launchChromium, pageFor, serve } from '../support/browser.js';
import { SMOKE_RESULT, examplesIn, installPackage, tool } from '../support/package.js';

const project = await installPackage();

async function host(folder, headers) {
  const server = await serve(join(project.folder, folder), headers);
  onTestFinished(server.close);
  return server.url;
}

/** Each bundles a script with the tool's defaults, and gives the folder of the site. */
const bundlers = {
  async vite(script, site) {
    project.write('index.html', pageFor(`./${script}`));
    await project.run(tool('vite'), ['build', '--outDir', site]);
  },
  async esbuild(script, site) {
    await project.run(tool('esbuild'), [script, '--bundle', `--outfile=${site}/main.js`]);
    project.write(`${site}/index.html`, pageFor('main.js'));
  },
  async webpack(script, site) {
    const path = join(project.folder, site);
    const options = { context: project.folder, entry: `./${script}`, output: { path } };
    const stats = await new Promise((resolve, reject) =>
      webpack(options, (error, result) => (error ? reject(error) : resolve(result))),
    );
    expect(stats.toJson().errors).toEqual([]);
    writeFileSync(join(path, 'index.html'), pageFor('main.js').replace(' type="module"', ''));
  },
};

async function bundle(bundler, script) {
  const site = `site-${bundler}-${script.split('.')[0]}`;
  await bundlers[bundler](script, site);
  return site;
}

describe.skipIf(!chromiumPath)('in Chromium', async () => {
  const browser = chromiumPath && (await launchChromium());
  afterAll(() => browser.close());

  it("the README's first example runs through Vite", async () => {
    project.write('readme.js', examplesIn('README.md')[0].code);
    const url = await host(await bundle('vite', 'readme.js'));
    expect(await firstLine(browser, url)).toContain('true');
  });

  it.each(Object.keys(bundlers))('a bundle by %s runs, also on another build', async (bundler) => {
    expect(await firstLine(browser, await host(await bundle(bundler, 'main.js')))).toBe(
      SMOKE_RESULT,
    );
    const url = await host(await bundle(bundler, 'init.js'));
    expect(await firstLine(browser, url)).toBe(`limb64 ${SMOKE_RESULT}`);
  });

  it("Vite's development server works", async () => {
    project.write('index.html', pageFor('./init.js'));
    const options = { root: project.folder, configFile: false, logLevel: 'error' };
    const server = await createServer({ ...options, server: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    await server.listen();
    expect(await firstLine(browser, server.resolvedUrls.local[0])).toBe(`limb64 ${SMOKE_RESULT}`);
  });

  it('a module script runs with no bundler', async () => {
    const imports = {
      millerloop: '/node_modules/millerloop/dist/bls12-381.js',
      'millerloop/ethereum': '/node_modules/millerloop/dist/ethereum.js',
      '@noble/': '/node_modules/@noble/',
    };
    const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
    project.write('plain.html', pageFor('main.js').replace('<script', `${map}<script`));
    expect(await firstLine(browser, `${await host('.')}plain.html`)).toBe(SMOKE_RESULT);
  });

  it.each(['vite', 'webpack'])('a Web Worker bundled by %s runs', async (bundler) => {
    const url = await host(await bundle(bundler, 'spawn-worker.js'));
    expect(await firstLine(browser, url)).toBe(SMOKE_RESULT);
  });

  it("a policy needs only 'wasm-unsafe-eval', and the error says so", async () => {
    const site = await bundle('esbuild', 'main.js');
    const under = async (policy) =>
      firstLine(browser, await host(site, { 'content-security-policy': policy }));
    expect(await under("script-src 'self' 'wasm-unsafe-eval'")).toBe(SMOKE_RESULT);
    expect(await under("script-src 'self'")).toMatch(/^WASM_UNAVAILABLE .*'wasm-unsafe-eval'/);
  });
});
