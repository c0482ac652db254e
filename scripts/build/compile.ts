import { homedir } from 'node:os';
import { join } from 'node:path';
import { run } from '../run.js';
import { TARGET, installWasmTools, toolchain } from '../toolchain.js';
import { BINDINGS } from './crates.js';
import { type Build, finish } from './finish.js';
import { OUT_NAME } from './glue.js';
import { type Sources, stageSources } from './sources.js';
import { BACKENDS, type Target, featuresOf } from './targets.js';

const STACK_BYTES = 1 << 20;

/**
 * Builds one target in `folder`, which the caller has locked. Cargo works on a copy of the sources
 * there, so that clones share its compiled dependencies and the checkout's path leaves no trace.
 */
export async function compile(
  sources: Sources,
  target: Target,
  folder: string,
  version: string,
): Promise<Build> {
  const { wasm, rustc } = BACKENDS[target.backend];
  const flags = [
    ...wasm.map((feature) => `-Ctarget-feature=+${feature}`),
    ...rustc,
    `-Clink-arg=-zstack-size=${STACK_BYTES}`,
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), '.cargo')}=cargo`,
  ];
  const env = {
    ...(await toolchain()),
    CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f'),
    CARGO_TARGET_DIR: join(folder, 'target'),
  };
  const output = join(folder, 'pkg');
  const cwd = join(folder, 'sources');
  const features = ['--features', featuresOf(target).join()];

  stageSources(sources, cwd);
  // wasm-pack would run this itself. Run first, it compiles while the tools are being built.
  const library = ['--manifest-path', `${BINDINGS}/Cargo.toml`, '--release', '--target', TARGET];
  await Promise.all([
    run('cargo', ['build', ...library, ...features], { cwd, env }),
    installWasmTools(),
  ]);
  await run(
    'wasm-pack',
    ['--quiet', 'build', BINDINGS, '--mode', 'no-install', '--target', 'bundler']
      .concat('--no-pack', '--out-dir', output, '--out-name', OUT_NAME)
      .concat('--', features),
    { cwd, env },
  );
  return finish(output, target, { version, stackTop: STACK_BYTES });
}
