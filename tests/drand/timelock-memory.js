// Run as a process of its own: node timelock-memory.js ENTRY STEP INPUT [OUTPUT]
// It prints how far one timelock call, with its input, raised the process's peak memory.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { madeUpChain } from './made-up-chain.js';

const [entry, step, input, output] = process.argv.slice(2);
const drand = await import(pathToFileURL(entry));
const { info, beacon } = madeUpChain();
const { signature } = beacon(1);
const encrypt = (plaintext) => drand.timelockEncrypt(info, 1, plaintext);
const decrypt = (file) => drand.timelockDecrypt(info, signature, file);
const peak = () => 1024 * process.resourceUsage().maxRSS;

const STEPS = {
  encrypt: () => encrypt(readFileSync(input)),
  'decrypt-bytes': () => decrypt(readFileSync(input)),
  'decrypt-text': () => decrypt(readFileSync(input, 'utf8')),
  inspect: () => JSON.stringify(drand.inspectTimelock(readFileSync(input))),
};

// Compiling the wasm is no part of a file's cost.
await decrypt(await encrypt(new Uint8Array(1)));
const before = process.memoryUsage.rss();
const result = await STEPS[step]();
const growth = peak() - before;

if (output) writeFileSync(output, result);
console.log(JSON.stringify({ growth, sha256: createHash('sha256').update(result).digest('hex') }));
