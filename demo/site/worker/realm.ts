// What the page and its workers agree on.
import type { Entry } from '../../../bench/curves.js';
import type { Settings } from '../section.js';

/** A task's second argument. The curve's build is already chosen. */
export interface Realm<Progress = never> extends Settings {
  entry: Entry;
  /** Tells the caller how far the task has come. */
  report(progress: Progress): void;
}

export interface Target extends Settings {
  section: string;
}

export interface Request {
  id: number;
  target: Target;
  task: string;
  input: unknown;
}

export type Reply = { id: number } & (
  { output: unknown } | { progress: unknown } | { error: string }
);
