import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findProgram } from '../support/browser.js';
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
