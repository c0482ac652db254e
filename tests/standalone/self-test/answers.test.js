import { expect, it } from 'vitest';
import { ANSWERS } from '../../../js/self-test/answers.ts';
import { CURVES } from '../../../scripts/build/targets.ts';
import { describeVectors } from '../../support/vectors.js';
import { answersOf } from './oracle.js';

describeVectors("the self-test's frozen answers", () => {
  it.each(CURVES)('are those of textbook arithmetic and gnark on %s', (name) => {
    expect(ANSWERS[name]).toEqual(answersOf(name));
  });
});
