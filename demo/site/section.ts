// What a section is. Each folder in sections/ has a section.ts, whose default export draws it, and
// a tasks.ts, whose exports run in a worker. The folder's name is the section's URL.
import type { Backend, CurveName } from 'millerloop';
import type { Connection } from './worker/connection.js';

export interface Settings {
  curve: CurveName;
  backend: Backend;
}

/** A section's place on the page. A new one is made for each visit, curve and backend. */
export interface Page extends Settings {
  root: HTMLElement;
  /** Aborts when the section leaves the page. */
  signal: AbortSignal;
  /** Starts a worker with this section's tasks. It ends with the page. */
  connect<Tasks>(settings?: Partial<Settings>): Connection<Tasks>;
}

export interface Section {
  /** The position in the navigation. */
  order: number;
  /** A word or two, for the navigation. */
  name: string;
  title: string;
  summary: string;
  mount(page: Page): void;
}
