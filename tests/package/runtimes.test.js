import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findProgram } from '../support/browser.js';
import { SHUFFLE_FAULT, bun, command } from '../support/engines.js';
import { SMOKE_RESULT, execute, installPackage, tool } from '../support/package.js';

const project = await installPackage();

describe.each([
  ['bun', ['--no-install']],
  ['deno', ['run', '--no-remote', '--allow-read']],
  ['node_current', []],
])('%s', (name, flags) => {
  const path = findProgram(name);

  it.skipIf(!path)('imports and requires the package, and loads another build', async () => {
    const run = (file) => project.run(path, [...flags, file], { DENO_NO_UPDATE_CHECK: '1' });
    expect(await run('main.js')).toBe(SMOKE_RESULT);
    expect(await run('require.cjs')).toBe(SMOKE_RESULT);
    expect(await run('init.js')).toBe(`limb64 ${SMOKE_RESULT}`);
  });
});

describe.each([
  ['node', [process.execPath]],
  ['node_current', command('node_current')],
  ...[...SHUFFLE_FAULT, 'latest'].map((version) => [`bun ${version}`, bun(version)]),
])('%s', (_, line) => {
  it.skipIf(!line)('claims just the builds that it runs, and names what others need', async () => {
    const output = await project.run(line[0], [...line.slice(1), 'probes.js']);
    const { claimed, accepted, refusals } = JSON.parse(output);
    expect(claimed).toEqual(accepted);
    expect(refusals).toHaveLength(4 - accepted.length);
    for (const refusal of refusals) {
      expect(refusal).toMatch(/^BACKEND_UNAVAILABLE: .* lacks (relaxed SIMD|wide arithmetic)/);
    }
  });
});

it('workerd runs a bundle made as Wrangler makes it', async () => {
  const settings = ['--bundle', '--format=esm', '--conditions=workerd', '--loader:.wasm=copy'];
  await project.run(tool('esbuild'), ['workerd.js', ...settings, '--outdir=worker']);
  const modules = readdirSync(join(project.folder, 'worker'))
    .toReversed()
    .map(
      (name) =>
        `(name = "${name}", ${name.endsWith('.js') ? 'esModule' : 'wasm'} = embed "${name}")`,
    );
  project.write(
    'worker/config.capnp',
    `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (modules = [${modules}], compatibilityDate = "2025-01-01"))],
    );`,
  );
  const { stdout, stderr } = await execute(
    tool('workerd'),
    ['test', 'worker/config.capnp'],
    project.folder,
  );
  expect(stdout + stderr).toContain(SMOKE_RESULT);
});
