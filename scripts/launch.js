// @ts-check
// `node scripts/launch.js NAME [arguments]` runs scripts/NAME.ts. This one script is JavaScript,
// as Node 20 runs TypeScript only through tsx, which a fresh clone lacks.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);
const [name] = process.argv.splice(2, 1);

/** These do without the packages of scripts/development, which take the longest to install. */
const isLight = name === 'start' || name === 'prepare';

/** @param {string} path */
function readJson(path) {
  const url = new URL(path, root);
  return existsSync(url) ? JSON.parse(readFileSync(url, 'utf8')) : {};
}

const { packages } = readJson('package-lock.json');
const needed = isLight
  ? Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).map(
      (dependency) => `node_modules/${dependency}`,
    )
  : Object.keys(packages).filter((path) => path.includes('node_modules/'));

/** @param {string} path */
function isInstalled(path) {
  const { version, link, optional, devOptional } = packages[path];
  return link || optional || devOptional || readJson(`${path}/package.json`).version === version;
}

if (!needed.every(isInstalled)) {
  console.error('Installing the npm dependencies');
  const args = ['install', '--no-save', '--include=dev', '--no-audit', '--no-fund']
    .concat('--loglevel=error')
    .concat(isLight ? ['--workspaces=false', '--ignore-scripts'] : []);
  if (spawnSync('npm', args, { cwd: root, stdio: [0, 2, 2] }).status !== 0) process.exit(1);
}

const { register } = await import('tsx/esm/api');
register({ tsconfig: fileURLToPath(new URL('tsconfig.json', root)) });
await import(`./${name}.ts`);
