// `npm test` builds and runs everything. With arguments, it passes them to vitest and skips Rust.
import { buildPackage } from './build/package.mjs';
import { generate } from './build/generate.mjs';
import { installDependencies } from './dependencies.mjs';
import { main, run, runTool } from './run.mjs';
import { toolchain } from './toolchain.mjs';

await main(async () => {
  const args = process.argv.slice(2);
  await installDependencies();
  await buildPackage(await generate());
  const options = { env: await toolchain(), stdio: 'inherit' };
  if (args.length === 0) await run('cargo', ['test', '--workspace', '--quiet'], options);
  await runTool('vitest', ['run', ...args], options);
});
