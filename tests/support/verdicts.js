import { expect } from 'vitest';

/** Asserts that a verdict is a refusal with this code, and with a reason that matches. */
export function expectRefusal(verdict, code, reason) {
  expect(verdict).toEqual({ valid: false, code, reason: expect.stringMatching(reason) });
}
