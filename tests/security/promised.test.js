// What docs/security.md promises to be constant time must be in the trace and wiping tests.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { curve as parameters } from '../../js/curves/bn254.ts';
import { OPERATIONS, freshCurve } from './operations.js';
import { createRecorder } from './recorder.js';
import { shippedWasm } from './shipped.js';

const page = readFileSync(new URL('../../docs/security.md', import.meta.url), 'utf8');
const module = new WebAssembly.Module(await shippedWasm(parameters));

/** Every word of the table counts as a name, so a promise in prose is reported as untraced. */
function promisedIn(text) {
  const [, section] = text.match(/^## Constant time$(.*?)^#/ms);
  const rows = section.match(/^\|.*/gm).slice(2);
  const names = (cell) => cell.split(',').map((name) => name.replaceAll('`', '').trim());
  return rows.flatMap((row) => {
    const [owners, ...calls] = row.split('|').slice(1, -1);
    return names(owners).flatMap((owner) =>
      calls.flatMap(names).map((call) => `${owner}: ${call}`),
    );
  });
}

/** The calls that an operation makes while it is traced, without those that prepare its inputs. */
function callsOf(operation) {
  const curve = freshCurve(parameters, module);
  const { calls, watch } = createRecorder(curve);
  const traced = operation(watch(curve), watch(curve.Fr.from(12_345)));
  calls.length = 0;
  traced();
  return calls;
}

function untraced(text, operations) {
  const traced = new Set(Object.values(operations).flatMap(callsOf));
  return promisedIn(text).filter((call) => !traced.has(call));
}

it('traces every call in the table', () => {
  expect(untraced(page, OPERATIONS)).toEqual([]);
});

it('notices a new name in the table, and a promise in prose', () => {
  const longer = page.replace('| `vrf` |', '| `G1` | `msm`, and all hashing |\n$&');
  expect(untraced(longer, OPERATIONS)).toEqual(['G1: msm', 'G1: and all hashing']);
});

it('does not count a call that only prepares an input, or that the library makes inside', () => {
  // The exchange computes a pairing, and its inputs come from `Fr.from`.
  const calls = callsOf(OPERATIONS['tripartite exchange']);
  expect(new Set(calls)).toEqual(
    new Set(['Fr: toBytes', 'tripartite: getPublicKey', 'tripartite: sharedKey']),
  );
});
