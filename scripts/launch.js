// @ts-check
// `node scripts/launch.js NAME [arguments]` runs scripts/NAME.ts. This one script is JavaScript,
// as Node 20 runs TypeScript only through tsx, which a fresh clone lacks.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>}
 */
function readPackages(lockFile) {
  const path = new URL(lockFile, root);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

const installed = readPackages('node_modules/.package-lock.json');
const isCurrent = Object.entries(readPackages('package-lock.json')).every(
  ([path, { version, optional, devOptional }]) =>
    !path || optional || devOptional || installed[path]?.version === version,
);
if (!isCurrent) {
  console.error('Installing the npm dependencies');
  const command = Object.keys(installed).length === 0 ? 'ci' : 'install';
  const options = ['--include=dev', '--no-audit', '--no-fund'];
  const { status } = spawnSync('npm', [command, ...options], { cwd: root, stdio: [0, 2, 2] });
  if (status !== 0) process.exit(1);
}

const { register } = await import('tsx/esm/api');
register({ tsconfig: fileURLToPath(new URL('tsconfig.json', root)) });
const [name] = process.argv.splice(2, 1);
await import(`./${name}.ts`);
