// Finds or installs Rust with its wasm target, wasm-pack and wasm-bindgen.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { withLock } from './build/files.js';
import { Stop, cache, output, report, root, run } from './run.js';

export const RUST_VERSION = '1.96.0';
export const TARGET = 'wasm32-unknown-unknown';

/** The command must have the version of the crate that the bindings use. */
const BINDGEN_VERSION = /(?<=name = "wasm-bindgen"\s+version = ")[^"]+/.exec(
  readFileSync(join(root, 'Cargo.lock'), 'utf8'),
)?.[0];

const rustFolder = join(cache, `rust-${RUST_VERSION}`);
const bindgenFolder = join(cache, `wasm-bindgen-${BINDGEN_VERSION}`);
const packFolder = join(cache, 'wasm-pack');

const env: NodeJS.ProcessEnv = {
  ...process.env,
  PATH: [rustFolder, bindgenFolder, packFolder]
    .map((folder) => join(folder, 'bin'))
    .concat(process.env.PATH ?? [])
    .join(delimiter),
};

const versionOf = (command: string) => output(command, ['--version'], { env })?.split(' ')[1];

function hasRustForWasm() {
  const version = versionOf('rustc');
  if (!version || version.localeCompare(RUST_VERSION, 'en', { numeric: true }) < 0) return false;
  const library = output('rustc', ['--print', 'target-libdir', '--target', TARGET], { env });
  return library !== undefined && existsSync(library);
}

async function installRust() {
  const has = (command: string) => output(command, ['--version']) !== undefined;
  if (has('micromamba')) {
    report(`Installing Rust ${RUST_VERSION} into ${rustFolder}`);
    const packages = [`rust=${RUST_VERSION}`, `rust-std-${TARGET}=${RUST_VERSION}`, 'wasm-pack'];
    await run('micromamba', ['create', '-qy', '-p', rustFolder, '-c', 'conda-forge', ...packages]);
  } else if (has('rustup')) {
    report(`Installing Rust ${RUST_VERSION} with rustup`);
    const extras = ['--profile', 'minimal', '-c', 'clippy,rustfmt', '-t', TARGET];
    await run('rustup', ['toolchain', 'install', RUST_VERSION, ...extras]);
    env.RUSTUP_TOOLCHAIN = RUST_VERSION;
  } else {
    throw new Stop(
      `The build needs Rust ${RUST_VERSION} or later with the ${TARGET} target. ` +
        'Install rustup or micromamba and run this again; the rest is automatic.',
    );
  }
}

let rustInstallation: Promise<NodeJS.ProcessEnv> | undefined;

/** The environment in which Rust is on the path. */
export const toolchain = () =>
  (rustInstallation ??= withLock(rustFolder, async () => {
    if (!hasRustForWasm()) await installRust();
    return env;
  }));

async function installWasmPack() {
  if (versionOf('wasm-pack')) return;
  report('Building wasm-pack, once');
  await run('cargo', ['install', 'wasm-pack', '--root', packFolder], { env });
}

async function installBindgen() {
  if (versionOf('wasm-bindgen') === BINDGEN_VERSION) return;
  report('Building wasm-bindgen, once');
  const options = ['--locked', '--debug', '--root', bindgenFolder];
  const target = ['--target-dir', join(cache, 'work', 'bindgen')];
  await run('cargo', ['install', '--path', 'scripts/bindgen', ...options, ...target], { env });
  if (versionOf('wasm-bindgen') !== BINDGEN_VERSION) {
    throw new Stop(`scripts/bindgen/Cargo.toml must name wasm-bindgen ${BINDGEN_VERSION}`);
  }
}

let wasmToolsInstallation: Promise<void> | undefined;

/** Adds wasm-pack and wasm-bindgen to the path of `toolchain`. */
export const installWasmTools = () =>
  (wasmToolsInstallation ??= withLock(bindgenFolder, async () => {
    await toolchain();
    await installWasmPack();
    await installBindgen();
  }));
