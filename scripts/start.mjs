import { generate } from './build/generate.mjs';
import { installDependencies } from './dependencies.mjs';
import { main, runTool } from './run.mjs';

await main(async () => {
  await installDependencies();
  await generate(({ curve, backend }) => curve === 'bls12-381' && backend === 'simd');
  await runTool('tsx', ['demo/tour/main.ts'], { stdio: 'inherit' });
});
