// npm runs this to pack, to install from a git URL, and after installing in the checkout itself.
// The last needs no build: each command builds what it uses.
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { root } from './run.js';

const { npm_command: command, INIT_CWD: origin = root } = process.env;
const startedHere = (realpathSync(origin) + sep).startsWith(root);

if (!startedHere || command === 'pack' || command === 'publish' || command === 'link') {
  await import('./build.js');
}
