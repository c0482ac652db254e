import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { report, root, run } from './run.mjs';

function readPackages(lockFile) {
  const path = join(root, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** Installs the npm dependencies, unless those installed match the lock file. */
export async function installDependencies() {
  const installed = readPackages('node_modules/.package-lock.json');
  const isCurrent = Object.entries(readPackages('package-lock.json')).every(
    ([path, { version, optional, devOptional }]) =>
      !path || optional || devOptional || installed[path]?.version === version,
  );
  if (isCurrent) return;
  report('Installing the npm dependencies');
  const command = Object.keys(installed).length === 0 ? 'ci' : 'install';
  await run('npm', [command, '--include=dev', '--no-audit', '--no-fund']);
}
