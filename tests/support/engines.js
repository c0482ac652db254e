// The engines that run from a command line, and the settings that make them optimise at once.
import { findProgram } from './browser.js';

/** Debian's folder of ARM64 libraries. */
const ARM_LIBRARIES = process.env.QEMU_LD_PREFIX ?? '/usr/aarch64-linux-gnu';

/** The versions of Bun with each fault that scripts/build/engine-faults.ts avoids. .ci/run installs them. */
export const SHUFFLE_FAULT = ['1.3.12', '1.3.13', '1.3.14'];
export const INLINING_FAULT = ['1.3.11', '1.4.0'];

const variableOf = (version) => version.replaceAll('.', '_');

/** A command as a list, or `undefined` if a program is missing. */
export function command(name, ...args) {
  const path = findProgram(name);
  return path && [path, ...args];
}

export const bun = (version) => command(`bun_${variableOf(version)}`, '--no-install');

export function bunOnArm(version) {
  const emulator = command('qemu-aarch64', '-L', ARM_LIBRARIES);
  const program = command(`bun_arm64_${variableOf(version)}`, '--no-install');
  return emulator && program && [...emulator, ...program];
}

/** Variables that make JavaScriptCore wait for its top tier at this count, and not at 50,000. */
export function optimiseAt(count, prefix = 'BUN_JSC_') {
  const options = {
    useConcurrentJIT: 0,
    thresholdForBBQOptimizeAfterWarmUp: 0,
    thresholdForBBQOptimizeSoon: 0,
    thresholdForOMGOptimizeAfterWarmUp: count,
    thresholdForOMGOptimizeSoon: 0,
  };
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [prefix + name, String(value)]),
  );
}
