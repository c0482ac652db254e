// Finds or installs Rust with its wasm target, wasm-pack and wasm-bindgen.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Stop, cache, output, report, run } from './run.js';

export const RUST_VERSION = '1.96.0';
export const BINDGEN_VERSION = '0.2.130';
export const TARGET = 'wasm32-unknown-unknown';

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

const has = (command: string) => output(command, ['--version'], { env }) !== undefined;

function hasRustForWasm() {
  const version = output('rustc', ['--version'], { env })?.split(' ')[1];
  if (!version || version.localeCompare(RUST_VERSION, 'en', { numeric: true }) < 0) return false;
  const library = output('rustc', ['--print', 'target-libdir', '--target', TARGET], { env });
  return library !== undefined && existsSync(library);
}

async function installRust() {
  if (has('micromamba')) {
    report(`Installing Rust ${RUST_VERSION} into ${rustFolder}`);
    const packages = [`rust=${RUST_VERSION}`, `rust-std-${TARGET}=${RUST_VERSION}`, 'wasm-pack'];
    await run('micromamba', ['create', '-qy', '-p', rustFolder, '-c', 'conda-forge', ...packages]);
  } else if (has('rustup')) {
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

async function install() {
  if (!hasRustForWasm()) await installRust();
  if (!has('wasm-pack'))
    await run('cargo', ['install', 'wasm-pack', '--root', packFolder], { env });
  if (!output('wasm-bindgen', ['--version'], { env })?.includes(BINDGEN_VERSION)) {
    report('Building wasm-bindgen, once. This takes a few minutes.');
    const crate = `wasm-bindgen-cli@${BINDGEN_VERSION}`;
    // Optimising it takes longer than all of its runs together.
    const options = ['--debug', '--bin', 'wasm-bindgen', '--root', bindgenFolder];
    await run('cargo', ['install', crate, ...options], {
      env: { ...env, CARGO_PROFILE_DEV_DEBUG: '0' },
    });
  }
  return env;
}

let installation: Promise<NodeJS.ProcessEnv> | undefined;

/** The environment in which the tools are on the path. */
export const toolchain = () => (installation ??= install());
