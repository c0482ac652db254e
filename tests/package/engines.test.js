// Node 20 runs only two of the four builds. The browsers run them all, and must give Node's bytes.
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { CURVES } from '../../scripts/build/targets.ts';
import { BACKENDS } from '../../scripts/build/targets.ts';
import { WIDE_ARITHMETIC, findProgram, firstLine, launchChromium } from '../support/browser.js';
import { launchFirefox, pageFor, serve } from '../support/browser.js';
import { installPackage, tool } from '../support/package.js';

const project = await installPackage();
const inNode = await project.run(process.execPath, ['transcript.js']);
const onBuild = (backend) => inNode.replace('simd', backend);

project.write('index.html', pageFor('./transcript.js'));
await project.run(tool('vite'), ['build']);
const server = await serve(join(project.folder, 'dist'));
afterAll(server.close);

it('Node gives a digest for each curve and for a blob', () => {
  expect(inNode).toMatch(new RegExp(`^simd( [0-9a-f]{16}){${CURVES.length + 1}}$`));
});

describe.each([
  ['chromium', () => launchChromium([WIDE_ARITHMETIC])],
  ['firefox', launchFirefox],
])('%s', (name, launch) => {
  it.skipIf(!findProgram(name)).each(Object.keys(BACKENDS))(
    'gives the same on %s',
    async (backend) => {
      const browser = await launch();
      const line = await firstLine(browser, `${server.url}#${backend}`).finally(() =>
        browser.close(),
      );
      expect(line).toBe(onBuild(backend));
    },
  );
});
