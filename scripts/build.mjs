import { parseArgs } from 'node:util';
import { buildPackage } from './build/package.mjs';
import { BACKENDS, CURVES, LAB, MODULES } from './build/targets.mjs';
import { generate } from './build/generate.mjs';
import { installDependencies } from './dependencies.mjs';
import { Stop, main } from './run.mjs';

const CHOICES = { curve: CURVES, backend: Object.keys(BACKENDS), module: [...MODULES, LAB.module] };

const USAGE = `npm run build -- [options]

With no options, builds all the wasm and then the package in dist.
${Object.entries(CHOICES)
  .map(([name, choices]) => `  --${name.padEnd(8)} compile only these: ${choices.join(',')}`)
  .join('\n')}
  --cached   take the rest from the newest cached builds, even if Rust has changed since
  --dist     write dist after a partial build too`;

await main(async () => {
  const [list, flag] = [{ type: 'string' }, { type: 'boolean' }];
  const { values } = parseArgs({
    options: { curve: list, backend: list, module: list, cached: flag, dist: flag, help: flag },
  });
  if (values.help) return console.log(USAGE);

  const filters = Object.keys(CHOICES)
    .filter((name) => values[name] !== undefined)
    .map((name) => [name, values[name].split(',')]);
  for (const [name, wanted] of filters) {
    const unknown = wanted.find((choice) => !CHOICES[name].includes(choice));
    if (unknown !== undefined) throw new Stop(`There is no ${name} "${unknown}".\n\n${USAGE}`);
  }
  const compilesNothing = values.cached && filters.length === 0;
  const isWanted = (target) =>
    !compilesNothing && filters.every(([name, wanted]) => wanted.includes(target[name]));

  await installDependencies();
  const wasm = await generate(isWanted, { stale: values.cached });
  if (values.dist || (filters.length === 0 && !values.cached)) await buildPackage(wasm);
});
