// `npm run demo` builds the page and serves it. With --build, it only writes build/site.
import { generate } from './build/generate.mjs';
import { installDependencies } from './dependencies.mjs';
import { main, runTool } from './run.mjs';

await main(async () => {
  const args = process.argv.slice(2);
  const serves = !args.includes('--build');
  const vite = (command, options) =>
    runTool('vite', [command, 'demo/site', ...options], { stdio: 'inherit' });

  await installDependencies();
  await generate();
  await vite('build', serves ? ['--logLevel', 'warn'] : args.filter((arg) => arg !== '--build'));
  // The built site is served, as the development server reloads when a worker imports a new peer.
  if (serves) await vite('preview', args);
});
