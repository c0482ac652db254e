import { buildPackage } from './build/package.mjs';
import { generate } from './build/generate.mjs';
import { installDependencies } from './dependencies.mjs';
import { main, runTool } from './run.mjs';

await main(async () => {
  await installDependencies();
  // The cold-start benchmarks import the built package.
  await buildPackage(await generate());
  await runTool('tsx', ['demo/bench/main.ts', ...process.argv.slice(2)], { stdio: 'inherit' });
});
