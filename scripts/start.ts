import { generate } from './build/generate.js';
import { main, runTool } from './run.js';

await main(async () => {
  await generate(({ curve, backend }) => curve === 'bls12-381' && backend === 'simd');
  await runTool('tsx', ['demo/tour/main.ts'], { stdio: 'inherit' });
});
