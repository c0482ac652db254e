// `npm test` builds and runs everything. With arguments, it passes them to vitest, skips Rust, and
// builds only what the chosen files need.
import { generate } from './build/generate.js';
import { type Needs, everything, listTestRuns, needsOf } from './build/needs.js';
import { buildPackage } from './build/package.js';
import { forgetEmbedded } from './build/staleness.js';
import { targetName } from './build/targets.js';
import { main, run, runTool } from './run.js';
import { toolchain } from './toolchain.js';

async function needsOfChosenTests(args: string[]): Promise<Needs> {
  // What is out of date comes back as a blank, which throws on use. So no test runs stale wasm.
  forgetEmbedded();
  const [runs] = await Promise.all([
    listTestRuns(args),
    generate(() => false, { mainnetTables: false }),
  ]);
  return needsOf(runs);
}

await main(async () => {
  const args = process.argv.slice(2);
  const { targets, mainnetTables, dist } =
    args.length === 0 ? everything() : await needsOfChosenTests(args);
  const names = targets.map(targetName);
  const wasm = await generate((target) => names.includes(targetName(target)), { mainnetTables });
  if (dist) await buildPackage(wasm);

  const options = { env: await toolchain(), stdio: 'inherit' } as const;
  if (args.length === 0) await run('cargo', ['test', '--workspace', '--quiet'], options);
  await runTool('vitest', ['run', ...args], options);
});
