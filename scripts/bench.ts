import { buildPackage } from './build/package.js';
import { generate } from './build/generate.js';
import { main, runTool } from './run.js';

await main(async () => {
  // The cold-start benchmarks import the built package.
  await buildPackage(await generate());
  await runTool('tsx', ['bench/main.ts', ...process.argv.slice(2)], { stdio: 'inherit' });
});
