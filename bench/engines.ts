// Runs a job in each engine, and relays its reports.
import { execFileSync, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { readReport, type Job, type Report } from './job.js';
import { WIDE_ARITHMETIC, launchChromium, launchFirefox, locate, serve } from './programs.js';

/** Resolves to the engine's name and version once the job is over. */
export type Engine = (job: Job, onReport: (report: Report) => void) => Promise<string>;

const here = import.meta.dirname;

function pathOf(program: string): string {
  const path = locate(program);
  if (path) return path;
  throw new Error(`${program} is not on the path. Install it, or set ${program.toUpperCase()}.`);
}

const isLast = ({ measurement, failure }: Report) => !measurement && !failure;

function inProcess(name: string, command: () => string, flags: string[]): Engine {
  return async (job, onReport) => {
    const args = [...flags, join(here, 'in-process.ts'), JSON.stringify(job)];
    const env = { ...process.env, MILLERLOOP_BACKEND: job.backend };
    const child = spawn(command(), args, { stdio: ['ignore', 'pipe', 'inherit'], env });
    for await (const line of createInterface(child.stdout)) {
      const report = readReport(line);
      if (!report) console.error(line);
      else if (!isLast(report)) onReport(report);
      else return `${name} ${execFileSync(command(), ['--version'], { encoding: 'utf8' }).trim()}`;
    }
    throw new Error(`${name} stopped before the ${job.backend} benchmarks were done`);
  };
}

let site: Promise<string> | undefined;

async function buildSite(): Promise<string> {
  const { build } = await import('vite');
  const outDir = join(here, '../build/bench');
  const output = { entryFileNames: 'main.js' };
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { tsconfigPaths: true },
    build: { outDir, rolldownOptions: { input: join(here, 'in-page.ts'), output } },
  });
  writeFileSync(join(outDir, 'index.html'), '<script type="module" src="main.js"></script>');
  return outDir;
}

/** What Playwright's and Puppeteer's browsers have in common. */
interface Browser {
  newPage(): Promise<{
    on(event: string, listener: (value: never) => void): unknown;
    goto(url: string, options: { timeout: number }): Promise<unknown>;
  }>;
  version(): string | Promise<string>;
  close(): Promise<void>;
}

/** Only an isolated page has a fine clock. */
const ISOLATION = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

function inBrowser(name: string, launch: (job: Job) => Promise<object>): Engine {
  return async (job, onReport) => {
    pathOf(name.toLowerCase());
    const server = await serve(await (site ??= buildSite()), ISOLATION);
    const browser = (await launch(job)) as Browser;
    try {
      const version = (await browser.version()).split('/').at(-1);
      const page = await browser.newPage();
      return await new Promise((resolve, reject) => {
        page.on('pageerror', reject);
        page.on('console', (line: { text(): string }) => {
          const report = readReport(line.text());
          if (report && isLast(report)) resolve(`${name} ${version}`);
          else if (report) onReport(report);
        });
        const url = `${server.url}#${encodeURIComponent(JSON.stringify(job))}`;
        page.goto(url, { timeout: 0 }).catch(reject);
      });
    } finally {
      await browser.close();
      server.close();
    }
  };
}

export const ENGINES: Record<string, Engine> = {
  node: inProcess('Node', () => process.execPath, process.execArgv),
  bun: inProcess('Bun', () => pathOf('bun'), ['--no-install']),
  chromium: inBrowser('Chromium', ({ backend }) =>
    launchChromium(backend === 'limb64-wide' ? [WIDE_ARITHMETIC] : []),
  ),
  firefox: inBrowser('Firefox', () => launchFirefox()),
};
