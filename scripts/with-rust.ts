// Runs a command with the build's Rust on the path: `node scripts/launch.js with-rust cargo clippy`.
import { main, run } from './run.js';
import { toolchain } from './toolchain.js';

await main(async () => {
  const [command, ...args] = process.argv.slice(2);
  const env = await toolchain();
  if (command) await run(command, args, { env, stdio: 'inherit' });
});
