// What a build is made from: its hash, which keys the wasm cache, and its copy for cargo to build.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { readManifest } from '../manifest.js';
import { output, root } from '../run.js';
import { toolchain } from '../toolchain.js';
import { type Workspace, cratesFor, readWorkspace } from './crates.js';
import { writeIfChanged } from './files.js';
import { type Target, featuresOf, targetName } from './targets.js';

const WORKSPACE_FILES = ['Cargo.toml', 'Cargo.lock'];

/** Cargo compiles none of these into a library. They are not copied, so a build cannot read them. */
const BESIDE_THE_LIBRARY = ['tests', 'benches', 'examples', 'target'];

export interface Sources {
  readonly workspace: Workspace;
  /** The contents of the Rust files, by their paths in the checkout. */
  readonly files: ReadonlyMap<string, Buffer>;
  /** The scripts and the versions of the tools that shape every build. */
  readonly recipe: string;
}

function filesUnder(base: string, folder: string, skipped: readonly string[] = []): string[] {
  return readdirSync(join(base, folder), { withFileTypes: true })
    .filter(({ name }) => !skipped.includes(name))
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesUnder(base, path) : path;
    });
}

async function readRecipe(): Promise<string> {
  // The bundle has all the code that `compile` can reach, and none of its comments.
  const { outputFiles } = await build({
    entryPoints: [join(root, 'scripts/build/compile.ts')],
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    write: false,
  });
  const rust = output('rustc', ['--version'], { env: await toolchain() });
  const versions = ['.', 'node_modules/binaryen'].map((folder) => readManifest(folder).version);
  return [rust, ...versions, outputFiles[0].text].join('\n');
}

/** Reads everything once, so that an edit during a build cannot poison the cache. */
export async function readSources(): Promise<Sources> {
  const [workspace, recipe] = await Promise.all([readWorkspace(), readRecipe()]);
  const paths = [...workspace.keys()]
    .flatMap((crate) => filesUnder(root, crate, BESIDE_THE_LIBRARY))
    .concat(WORKSPACE_FILES)
    .toSorted();
  const files = new Map(paths.map((path) => [path, readFileSync(join(root, path))]));
  return { workspace, files, recipe };
}

/** A hash of everything that a target's wasm depends on. */
export function fingerprint({ workspace, files, recipe }: Sources, target: Target): string {
  const crates = cratesFor(workspace, featuresOf(target));
  const hash = createHash('sha256').update(`${targetName(target)}\0${recipe}\0`);
  for (const [path, contents] of files) {
    if (WORKSPACE_FILES.includes(path) || crates.some((crate) => path.startsWith(`${crate}/`))) {
      hash.update(`${path}\0${contents.length}\0`).update(contents);
    }
  }
  return hash.digest('hex').slice(0, 20);
}

/** Makes `folder` hold exactly these files. Unchanged ones keep their times, for cargo's sake. */
export function stageSources({ files }: Sources, folder: string): void {
  const paths = [...files.keys()];
  const prune = (prefix: string) => {
    for (const name of readdirSync(join(folder, prefix))) {
      const path = prefix + name;
      if (paths.some((kept) => kept.startsWith(`${path}/`))) prune(`${path}/`);
      else if (!files.has(path)) rmSync(join(folder, path), { recursive: true });
    }
  };
  if (existsSync(folder)) prune('');
  for (const [path, contents] of files) writeIfChanged(join(folder, path), contents);
}
