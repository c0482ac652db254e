// `npm run curves` checks each curve's description, and writes the Rust that follows from it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeIfChanged } from '../build/files.js';
import { root } from '../run.js';
import { DESCRIPTIONS } from './descriptions/index.js';
import { RUST_FOLDER, derivedSources } from './sources.js';

const sources = derivedSources(DESCRIPTIONS);
rmSync(join(root, RUST_FOLDER), { recursive: true, force: true });
for (const [path, text] of sources) writeIfChanged(join(root, path), text);
