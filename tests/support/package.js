// The package as a user gets it. `npm test` builds everything, and dist, for a test that imports this.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** What fixtures/smoke.js returns: the end of e(G1, G2), a verdict, and the start of G1. */
export const SMOKE_RESULT = 'a84305aaca1789b6 true 97f1d3a73197d794';

/** The path of a development dependency's command. */
export const tool = (name) => join(root, 'node_modules', '.bin', name);

// A user's shell has none of the variables that npm and vitest set.
const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST|NODE_ENV$|INIT_CWD$)/.test(name)),
);

/** Runs a command to its end, and gives its output. A failure's message has the output too. */
export async function execute(command, args, cwd, env = {}) {
  try {
    const options = { cwd, env: { ...userEnv, NO_COLOR: '1', ...env }, maxBuffer: 1 << 26 };
    const { stdout, stderr } = await promisify(execFile)(command, args, options);
    return { stdout: stdout.trim(), stderr };
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** An empty npm project outside the checkout, with the fixtures. It is removed after the file. */
export function createProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'millerloop-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const write = (name, contents) => writeFileSync(join(folder, name), contents);
  write('package.json', '{ "private": true, "type": "module" }');
  cpSync(join(root, 'tests/package/fixtures'), folder, { recursive: true });
  return {
    folder,
    write,
    run: async (command, args, env) => (await execute(command, args, folder, env)).stdout,
  };
}

/** A project with the packed tarball installed. */
export async function installPackage() {
  const project = createProject();
  const pack = ['pack', '--ignore-scripts', '--silent', '--pack-destination', project.folder];
  const tarball = join(
    project.folder,
    (await execute('npm', pack, root)).stdout.split('\n').at(-1),
  );
  await project.run('npm', ['install', '--ignore-scripts', '--prefer-offline', tarball]);
  return { ...project, tarball };
}

/** The code of each block of one language in a Markdown file of the checkout, with its line number. */
export function examplesIn(file, language = 'js') {
  const text = readFileSync(join(root, file), 'utf8');
  const block = new RegExp(`^\`{3}${language}\\r?\\n(.*?)^\`{3}`, 'gms');
  return Array.from(text.matchAll(block), (match) => ({
    file,
    line: text.slice(0, match.index).split('\n').length,
    code: match[1],
  }));
}
