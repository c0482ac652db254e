// An engine's optimising tier may be wrong where its first tiers are right. So each engine runs the
// self-test twice: as a user does, and on every curve and build while told to optimise everything.
import { availableParallelism } from 'node:os';
import { afterAll, describe, it, vi } from 'vitest';
import { BACKENDS } from '../../js/core/builds.ts';
import { CURVES } from '../../scripts/build/targets.ts';
import { WIDE_ARITHMETIC, findProgram, firstLine, launchChromium } from '../support/browser.js';
import { launchFirefox, pageFor, serve } from '../support/browser.js';
import { INLINING_FAULT, SHUFFLE_FAULT, bun, bunOnArm } from '../support/engines.js';
import { command, optimiseAt } from '../support/engines.js';
import { installPackage, tool } from '../support/package.js';

vi.setConfig({ maxConcurrency: availableParallelism(), testTimeout: 1_200_000 });

const BASELINE = ['simd', 'limb64'];

const project = await installPackage();
await project.run(tool('esbuild'), ['hot.js', '--bundle', '--format=esm', '--outfile=bundle.js']);
const server = await serve(project.folder);
afterAll(server.close);

let scripts = 0;

/** Writes a module that carries out a plan, and gives its name. */
function scriptFor(plan, imports = '') {
  const name = `plan-${scripts++}.js`;
  project.write(
    name,
    `${imports} import { run } from './bundle.js'; run(${JSON.stringify(plan)});`,
  );
  return name;
}

// An engine is a function from a plan to the line that it logs, or `undefined` if it is missing.
const shell = (line, env, imports) =>
  line && ((plan) => project.run(line[0], [...line.slice(1), scriptFor(plan, imports)], env));

const browser = (name, launch) =>
  findProgram(name) &&
  (async (plan) => {
    const script = scriptFor(plan);
    project.write(`${script}.html`, pageFor(`./${script}`));
    const running = await launch();
    return firstLine(running, `${server.url}${script}.html`).finally(() => running.close());
  });

function conforms(title, engine, plan) {
  it.skipIf(!engine)(title, async ({ expect }) => {
    const runs = plan.curves.flatMap((curve) => plan.backends.map((each) => `${curve} ${each}`));
    const expected = Object.fromEntries(runs.map((run) => [run, 'valid']));
    expect(JSON.parse(await engine(plan))).toEqual(expected);
  });
}

const V8_TOP_TIER = ['--no-liftoff', '--no-wasm-dynamic-tiering'];
const JSC_GLOBALS = "import './jsc-globals.js';";

const node = (line) => ({
  usual: shell(line),
  eager: shell(line && [...line, ...V8_TOP_TIER]),
});
const bunOnX64 = (line) => ({ usual: shell(line), eager: shell(line, optimiseAt(0)) });
const jsc = command('jsc', '-m');

/** The first of an engine's builds is the one that `init` picks. */
const ENGINES = [
  ...SHUFFLE_FAULT.map((version) => ({
    name: `Bun ${version}`,
    backends: version === SHUFFLE_FAULT.at(-1) ? BASELINE : ['simd'],
    ...bunOnX64(bun(version)),
  })),
  { name: 'the newest Bun', backends: BACKENDS, ...bunOnX64(bun('latest')) },
  {
    name: 'jsc',
    backends: BASELINE,
    usual: shell(jsc, {}, JSC_GLOBALS),
    eager: shell(jsc, optimiseAt(0, 'JSC_'), JSC_GLOBALS),
  },
  { name: 'this Node', backends: BASELINE, ...node([process.execPath]) },
  { name: 'current Node', backends: ['simd-fma', ...BASELINE], ...node(command('node_current')) },
  {
    name: 'Chromium',
    backends: BACKENDS,
    usual: browser('chromium', () => launchChromium()),
    eager: browser('chromium', () => launchChromium([[WIDE_ARITHMETIC, ...V8_TOP_TIER].join(' ')])),
  },
  {
    name: 'Firefox',
    backends: BACKENDS,
    usual: browser('firefox', () => launchFirefox()),
    eager: browser('firefox', () =>
      launchFirefox({ 'javascript.options.wasm_baselinejit': false }),
    ),
  },
];

// Emulation is some thirty times slower, so these are short.
describe.concurrent('on ARM64', () => {
  const plan = { curves: ['bls12-381'], backends: ['simd'] };
  const newest = INLINING_FAULT.at(-1);
  conforms(`Bun ${newest} passes every check`, shell(bunOnArm(newest), optimiseAt(1000)), {
    ...plan,
    rounds: 1,
  });
  for (const version of INLINING_FAULT) {
    conforms(`Bun ${version} repeats a mulVartime in G2`, shell(bunOnArm(version)), {
      ...plan,
      only: 'G2 mulVartime',
      rounds: 200,
    });
  }
});

describe.concurrent.each(ENGINES)('$name', ({ backends, usual, eager }) => {
  conforms('passes selfTest', usual, { curves: ['bls12-381'], backends: backends.slice(0, 1) });
  conforms('is right on every curve and build, with all code in its top tier', eager, {
    curves: CURVES,
    backends,
    rounds: 2,
  });
});

describe.concurrent.each(SHUFFLE_FAULT)('Bun %s', (version) => {
  const line = bun(version);
  it.skipIf(!line).for(['mul', 'sign', 'commit'])('stays right in %s', async (call, { expect }) => {
    expect(await project.run(line[0], [...line.slice(1), 'repeat-calls.js', call])).toBe('-1');
  });
});
