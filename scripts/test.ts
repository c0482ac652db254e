// `npm test` builds and runs everything. With arguments, it passes them to vitest and skips Rust.
import { buildPackage } from './build/package.js';
import { generate } from './build/generate.js';
import { main, run, runTool } from './run.js';
import { toolchain } from './toolchain.js';

await main(async () => {
  const args = process.argv.slice(2);
  await buildPackage(await generate());
  const options = { env: await toolchain(), stdio: 'inherit' } as const;
  if (args.length === 0) await run('cargo', ['test', '--workspace', '--quiet'], options);
  await runTool('vitest', ['run', ...args], options);
});
