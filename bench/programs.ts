// Finds and starts other engines, for the benchmarks and for the tests.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, extname, join } from 'node:path';

const ALIASES: Record<string, string[]> = { chromium: ['chromium-browser', 'google-chrome'] };

/** The path of a program: from its variable, such as CHROMIUM, or else from PATH. */
export function locate(name: string): string | undefined {
  const candidates = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => [name, ...(ALIASES[name] ?? [])].map((each) => join(folder, each)));
  return process.env[name.toUpperCase()] ?? candidates.find((each) => existsSync(each));
}

/** Chromium runs the limb64-wide build only with this. */
export const WIDE_ARITHMETIC = '--js-flags=--wasm-wide-arithmetic';

export async function launchChromium(args: string[] = []) {
  const { chromium } = await import('playwright-core');
  const quiet = ['--disable-quic', '--disable-background-networking'];
  return chromium.launch({ executablePath: locate('chromium'), args: [...quiet, ...args] });
}

export async function launchFirefox(preferences: Record<string, unknown> = {}) {
  const { launch } = await import('puppeteer-core');
  // A long benchmark keeps its page busy, which must not count as a fault.
  const extraPrefsFirefox = { 'dom.max_script_run_time': 0, ...preferences };
  const settings = { protocolTimeout: 0, extraPrefsFirefox };
  return launch({ browser: 'firefox', executablePath: locate('firefox'), ...settings });
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

/** Serves a folder on a free loopback port. */
export async function serve(folder: string, headers: Record<string, string> = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const path = join(folder, pathname.endsWith('/') ? `${pathname}index.html` : pathname);
    if (!existsSync(path)) return void response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, ...headers }).end(readFileSync(path));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
