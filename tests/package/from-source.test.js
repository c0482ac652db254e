// These take minutes, so only .ci/run asks for them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { compile } from '../../scripts/build/compile.ts';
import { avoidEngineFaults } from '../../scripts/build/engine-faults.ts';
import { readSources } from '../../scripts/build/sources.ts';
import { MODULES, targetName } from '../../scripts/build/targets.ts';
import { SMOKE_RESULT, createProject, root } from '../support/package.js';

describe.runIf(process.env.MILLERLOOP_REQUIRE_ALL)('from source', { timeout: 1_800_000 }, () => {
  const project = createProject();

  it('an install from a git URL builds and runs', async () => {
    await project.run('npm', ['install', `git+${pathToFileURL(root)}`]);
    expect(await project.run(process.execPath, ['main.js'])).toBe(SMOKE_RESULT);
  });

  it('a clean build in another folder gives the same wasm', async () => {
    const { version } = JSON.parse(readFileSync(join(root, 'package.json')));
    for (const module of MODULES) {
      const target = { curve: 'bls12-381', module, backend: 'simd' };
      const again = await compile(
        await readSources(),
        target,
        join(project.folder, 'clean'),
        version,
      );
      const shipped = readFileSync(join(root, 'dist/wasm', `${targetName(target)}.wasm`));
      expect(shipped.equals(avoidEngineFaults(again.wasm))).toBe(true);
    }
  });
});
