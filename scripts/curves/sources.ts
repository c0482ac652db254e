// The files in the repository that follow from the descriptions.
import { curveSource } from './constants/curve.js';
import { instantiate } from './constants/instance.js';
import { listSource } from './constants/list.js';
import { mapsSource } from './constants/maps.js';
import { rustNames } from './constants/rust.js';
import type { Description } from './description.js';
import { check } from './math/integer.js';

/** Everything in this folder is derived. */
export const RUST_FOLDER = 'rust/pairing/src/curves';

/** The text of each file, by its path. */
export function derivedSources(descriptions: readonly Description[]): Map<string, string> {
  const sources = new Map([[`${RUST_FOLDER}/mod.rs`, listSource(descriptions)]]);
  for (const [index, description] of descriptions.entries()) {
    check(description.id === index + 1, `the id of ${description.name} is its place in the list`);
    const instance = instantiate(description);
    const folder = `${RUST_FOLDER}/${rustNames(description.name).module}`;
    sources.set(`${folder}/mod.rs`, curveSource(instance));
    sources.set(`${folder}/maps.rs`, mapsSource(instance));
  }
  return sources;
}
