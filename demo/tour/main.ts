// The terminal tour. Every value that it prints is computed as it runs.
import { readdirSync } from 'node:fs';
import { backend } from 'millerloop';
import type { Step } from './step.js';

/** These come first, and the other steps follow by name. */
const OPENING = ['pairing.ts', 'bls.ts', 'drand.ts'];

const folder = new URL('steps/', import.meta.url);
const files = readdirSync(folder).toSorted();
const ordered = new Set([...OPENING.filter((file) => files.includes(file)), ...files]);

console.log(`millerloop on BLS12-381, with the ${backend()} backend, in Node ${process.version}`);
for (const file of ordered) {
  const step: Step = (await import(new URL(file, folder).href)).default;
  console.log(`\n${step.title}`);
  await step.run((line) => console.log(`  ${line}`));
}
