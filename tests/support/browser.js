import { locate } from '../../bench/programs.ts';

export { WIDE_ARITHMETIC, launchChromium, launchFirefox, serve } from '../../bench/programs.ts';

/** The path of a program, or `undefined` for `skipIf`. Under .ci/run, a missing one is an error. */
export function findProgram(name) {
  const path = locate(name);
  if (path) return path;
  if (process.env.MILLERLOOP_REQUIRE_ALL) throw new Error(`${name} is not installed`);
  console.warn(`Skipped the tests in ${name}, which is not installed`);
  return undefined;
}

export const chromiumPath = findProgram('chromium');

/** The first line that a page logs, or its first error. Playwright and Puppeteer both fit. */
export async function firstLine(browser, url) {
  const page = await browser.newPage();
  return new Promise((resolve, reject) => {
    page.on('pageerror', reject);
    page.on('console', (line) => ['log', 'error'].includes(line.type()) && resolve(line.text()));
    page.goto(url, { timeout: 0 }).catch(reject);
  }).finally(() => page.close());
}

/** A page that runs a module, and asks for no icon. */
export const pageFor = (script) =>
  `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;
