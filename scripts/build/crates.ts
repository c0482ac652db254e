// Which crates of the workspace a build compiles, as Cargo's manifests say.
import { dirname, relative } from 'node:path';
import { Stop, output, root } from '../run.js';
import { toolchain } from '../toolchain.js';

export const BINDINGS = 'rust/bindings';

interface Dependency {
  readonly name: string;
  readonly kind: 'dev' | 'build' | null;
  readonly optional: boolean;
  /** Only a crate of the workspace has one. */
  readonly path?: string;
}

interface Crate {
  readonly manifest_path: string;
  readonly features: Readonly<Record<string, readonly string[] | undefined>>;
  readonly dependencies: readonly Dependency[];
}

/** The crates, by their folders in the checkout. */
export type Workspace = ReadonlyMap<string, Crate>;

const folderOf = (path: string) => relative(root, path).replaceAll('\\', '/');

export async function readWorkspace(): Promise<Workspace> {
  const args = ['metadata', '--no-deps', '--format-version', '1'];
  const metadata = output('cargo', args, { cwd: root, env: await toolchain() });
  if (!metadata) throw new Stop(`Failed: cargo ${args.join(' ')}`);
  const { packages }: { packages: Crate[] } = JSON.parse(metadata);
  return new Map(packages.map((crate) => [folderOf(dirname(crate.manifest_path)), crate]));
}

/** The names of the features and optional dependencies that these features switch on. */
function enabledBy({ features }: Crate, chosen: readonly string[]): Set<string> {
  const enabled = new Set(['default', ...chosen]);
  for (const name of enabled) {
    for (const item of features[name] ?? []) enabled.add(item.replace(/^dep:|\??\/.*/g, ''));
  }
  return enabled;
}

/** The folders of the bindings, and of every crate that they need with these features. */
export function cratesFor(workspace: Workspace, features: readonly string[]): string[] {
  const folders = new Set([BINDINGS]);
  for (const folder of folders) {
    const crate = workspace.get(folder);
    if (!crate) throw new Stop(`${folder} is not in the Cargo workspace`);
    // Below the bindings, every feature is taken to be on: a crate too many costs only a rebuild.
    const enabled = enabledBy(crate, folder === BINDINGS ? features : Object.keys(crate.features));
    for (const { name, kind, optional, path } of crate.dependencies) {
      if (path && kind !== 'dev' && (!optional || enabled.has(name))) folders.add(folderOf(path));
    }
  }
  return [...folders];
}
