// Writes js/curves: the TypeScript that follows from the curves' descriptions.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DESCRIPTIONS } from '../curves/descriptions/index.js';
import { typeScriptSources } from '../curves/typescript/sources.js';
import { root } from '../run.js';
import { writeIfChanged } from './files.js';
import { FURTHER_MODULES } from './targets.js';

export function writeCurves(): void {
  const folder = join(root, 'js', 'curves');
  const sources = typeScriptSources(DESCRIPTIONS, FURTHER_MODULES);
  for (const [file, text] of sources) writeIfChanged(join(folder, file), text);
  const outdated = readdirSync(folder).filter((file) => file.endsWith('.ts') && !sources.has(file));
  for (const file of outdated) rmSync(join(folder, file), { force: true });
}
