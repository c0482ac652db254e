import { homedir } from 'node:os';
import { join } from 'node:path';
import { run } from '../run.js';
import { toolchain } from '../toolchain.js';
import { type Build, finish } from './finish.js';
import { OUT_NAME } from './glue.js';
import { type Sources, stageSources } from './sources.js';
import { BACKENDS, type Target } from './targets.js';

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
  const { features, wasm, rustc } = BACKENDS[target.backend];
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
  const enabled = [target.curve, ...features, target.module];

  stageSources(sources, folder);
  await run(
    'wasm-pack',
    ['--quiet', 'build', 'rust/bindings', '--mode', 'no-install', '--target', 'bundler']
      .concat('--no-pack', '--out-dir', output, '--out-name', OUT_NAME)
      .concat('--', '--features', enabled.join()),
    { cwd: folder, env },
  );
  return finish(output, target, { version, stackTop: STACK_BYTES });
}
