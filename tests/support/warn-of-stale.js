// `npm test` leaves no stale wasm, but vitest on its own runs whatever was built last.
import { staleTargets } from '../../scripts/build/staleness.ts';
import { targetName } from '../../scripts/build/targets.ts';

export async function setup(project) {
  // Each project inherits this file, and one warning is enough.
  if (!project.isRootProject()) return;
  const names = (await staleTargets()).map(targetName);
  if (names.length === 0) return;
  console.warn(`Stale wasm, which \`npm test -- FILE\` would build anew: ${names.join(', ')}`);
}
