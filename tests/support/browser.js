import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The path of a program: from its variable, such as CHROMIUM, or else from PATH. */
export function findProgram(name, ...aliases) {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    [name, ...aliases].map((each) => join(folder, each)),
  );
  const path = process.env[name.toUpperCase()] ?? candidates.find((each) => existsSync(each));
  if (path) return path;
  if (process.env.MILLERLOOP_REQUIRE_ALL) throw new Error(`${name} is not installed`);
  console.warn(`Skipped the tests in ${name}, which is not installed`);
  return undefined;
}

/** `undefined` where Chromium is missing, for `describe.skipIf(!chromiumPath)`. */
export const chromiumPath = findProgram('chromium', 'chromium-browser', 'google-chrome');

export const launchChromium = (args = []) =>
  chromium.launch({
    executablePath: chromiumPath,
    args: ['--disable-quic', '--disable-background-networking', ...args],
  });

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

/** Serves a folder on a free loopback port. */
export async function serve(folder, headers = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const path = join(folder, pathname.endsWith('/') ? `${pathname}index.html` : pathname);
    if (!existsSync(path)) return response.writeHead(404).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, ...headers }).end(readFileSync(path));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
