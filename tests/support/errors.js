import { expect } from 'vitest';

/** Asserts that `action` throws a MillerloopError with this code, and returns the error. */
export function expectError(action, code, message) {
  let error;
  try {
    action();
  } catch (thrown) {
    error = thrown;
  }
  expect(error, `expected ${code}, but nothing was thrown`).toBeDefined();
  expect({ name: error.name, code: error.code }, error.stack).toEqual({
    name: 'MillerloopError',
    code,
  });
  if (message) expect(error.message).toMatch(message);
  return error;
}
