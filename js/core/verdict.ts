import type { ErrorCode } from './errors.js';

/** What a `check` found. A refusal has a stable `code`, and a `reason` for people to read. */
export type Verdict =
  | { readonly valid: true }
  | { readonly valid: false; readonly code: ErrorCode; readonly reason: string };
