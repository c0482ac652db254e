// `npm run demo` builds the page and serves it. With --build, it only writes build/site.
import { generate } from './build/generate.js';
import { main, runTool } from './run.js';

await main(async () => {
  const args = process.argv.slice(2);
  const serves = !args.includes('--build');
  const vite = (command: string, options: string[]) =>
    runTool('vite', [command, 'demo/site', ...options], { stdio: 'inherit' });

  await generate();
  await vite('build', serves ? ['--logLevel', 'warn'] : args.filter((arg) => arg !== '--build'));
  // The built site is served, as the development server reloads when a worker imports a new peer.
  if (serves) await vite('preview', args);
});
