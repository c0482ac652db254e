// After adding a curve or a check, `npm test -- answers --update` writes the new answers.
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { expect, it } from 'vitest';
import { DESCRIPTIONS } from '../../../scripts/curves/descriptions/index.ts';
import { describeVectors } from '../../support/vectors.js';
import { answersOf } from './oracle.js';

const FILE = fileURLToPath(new URL('../../../js/self-test/answers.ts', import.meta.url));

describeVectors("the self-test's frozen answers", () => {
  it('are those of textbook arithmetic, gnark and PARI/GP', async () => {
    const answers = Object.fromEntries(DESCRIPTIONS.map((each) => [each.name, answersOf(each)]));
    const source = `// The digest of each check's right results. None comes from this library: they are written by
      // tests/standalone/self-test/answers.test.js, which also shows any that differs.
      import type { CurveName } from '../core/types.js';

      export const ANSWERS: Readonly<Record<CurveName, Readonly<Record<string, string>>>> =
        ${JSON.stringify(answers)};`;
    const options = { ...(await resolveConfig(FILE)), parser: 'typescript' };
    await expect(await format(source, options)).toMatchFileSnapshot(FILE);
  });
});
