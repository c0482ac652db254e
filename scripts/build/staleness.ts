// A partial build leaves earlier builds in js/generated. This notes what each one was made from.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../run.js';
import { embeddedPath } from './embed.js';
import { writeIfChanged } from './files.js';
import { fingerprint, readSources } from './sources.js';
import { type Target, allTargets, targetName } from './targets.js';

const folder = join(root, 'build', 'embedded');
const noteOf = (target: Target) => join(folder, targetName(target));

/** Notes the fingerprint of the build that is now embedded, or that its sources are unknown. */
export function noteEmbedded(target: Target, key = 'unknown'): void {
  writeIfChanged(noteOf(target), key);
}

/** Removes the embedded builds, so that the next build leaves a blank in place of what is out of date. */
export function forgetEmbedded(): void {
  for (const target of allTargets()) {
    for (const path of [embeddedPath(target), noteOf(target)]) rmSync(path, { force: true });
  }
}

/** The targets whose embedded builds are not those of the present sources. */
export async function staleTargets(): Promise<Target[]> {
  const sources = await readSources();
  return allTargets().filter(
    (target) =>
      existsSync(noteOf(target)) &&
      readFileSync(noteOf(target), 'utf8') !== fingerprint(sources, target),
  );
}
