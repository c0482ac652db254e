// Builds and drives rust/probe: the field kernels alone, as wasm.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BACKENDS, type Backend, CURVES } from './build/targets.js';
import { root, run } from './run.js';
import { TARGET, toolchain } from './toolchain.js';

export const REGISTERS = 8;
const FIELDS = ['Fp', 'Fr', 'twist'];
const KERNELS = [
  'SingleProduct',
  'PairedProduct',
  'ComplexProduct',
  'ComplexSquare',
  'SingleReduction',
  'PairedReduction',
  'Inversion',
];

interface ProbeExports {
  readonly memory: WebAssembly.Memory;
  allocate(words: number): number;
  repeat(curve: number, kernel: number, count: number): void;
  evaluate(curve: number, field: number, address: number, words: number, steps: number): void;
}

interface Field {
  readonly curve: string;
  readonly field: string;
  readonly words: number;
}

/** One operation on registers, in the numbering of rust/probe. */
interface Step {
  readonly operation: number;
  readonly target: number;
  readonly operands: readonly number[];
  readonly factor: number;
}

async function compile(backend: Backend) {
  const { wasm, rustc } = BACKENDS[backend];
  const flags = [...wasm.map((feature) => `-Ctarget-feature=+${feature}`), ...rustc];
  const folder = join(root, 'target', 'probe', backend);
  const env = { ...(await toolchain()), CARGO_ENCODED_RUSTFLAGS: flags.join('\x1f') };
  const options = ['--release', '--target', TARGET, '--target-dir', folder];
  await run('cargo', ['build', '--quiet', '-p', 'millerloop-probe', ...options], { env });
  return readFileSync(join(folder, TARGET, 'release', 'millerloop_probe.wasm'));
}

export async function loadProbe(backend: Backend) {
  const { instance } = await WebAssembly.instantiate(await compile(backend));
  const exports = instance.exports as unknown as ProbeExports;
  return {
    /** Runs a kernel, by its name in the lab's counts, `count` times. */
    repeat: (curve: string, kernel: string, count: number) =>
      exports.repeat(CURVES.indexOf(curve), KERNELS.indexOf(kernel), count),

    /** Each step's result. An element is a list of coefficients, each of `words` words. */
    evaluate({ curve, field, words }: Field, registers: bigint[][], steps: readonly Step[]) {
      const degree = registers[0].length;
      const inputs = registers
        .flat()
        .flatMap((value) => Array.from({ length: words }, (_, i) => value >> BigInt(64 * i)));
      const program = steps.map(({ operation, target, operands, factor }) =>
        [operation, target, ...operands].reduce(
          (word, byte, i) => word | (BigInt(byte) << BigInt(8 * i)),
          BigInt(factor) << 48n,
        ),
      );
      const start = inputs.length + steps.length;
      const length = start + steps.length * degree * words;
      const address = exports.allocate(length);
      const view = () => new BigUint64Array(exports.memory.buffer, address, length);
      view().set([...inputs, ...program]);
      exports.evaluate(CURVES.indexOf(curve), FIELDS.indexOf(field), address, length, steps.length);

      const results = view().subarray(start);
      const integer = (index: number) =>
        results
          .subarray(index * words, (index + 1) * words)
          .reduceRight((high, word) => (high << 64n) | word, 0n);
      return steps.map((_, step) => registers[0].map((__, i) => integer(step * degree + i)));
    },
  };
}
