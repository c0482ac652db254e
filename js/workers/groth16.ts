// Groth16 over the pool: a key's points in runs, and a proof's five sums and its quotient at once.
import { concatBytes } from '../core/bytes.js';
import type { CurveName } from '../core/types.js';
import { TRUSTED } from '../core/value.js';
import { unlessInvalid } from '../core/verdict.js';
import { parseClaims } from '../proofs/groth16/claim.js';
import { readTrusted, requireProver } from '../proofs/groth16/index.js';
import { assemble, privatePart, type Sums } from '../proofs/groth16/prover.js';
import { ProvingKey, completeKey, type LoadedKey } from '../proofs/groth16/proving-key.js';
import type { Groth16Result } from '../proofs/groth16/types.js';
import { KeyReader } from '../proofs/groth16/verifier.js';
import { QUERIES, parseWitness, parseZkey, type Query, type Zkey } from '../proofs/groth16/zkey.js';
import { sumTerms } from './groups.js';
import type { Job } from './scheduler.js';
import { allTrue, engineOf, ranges, sliceOf, type Local, type PartSizes } from './split.js';
import { groupOf } from './tasks.js';
import { checkNotTransferred } from './transferred.js';

const CLAIMS: PartSizes = { min: 4, max: 128 };

/** The subgroup check has a fixed cost for each part, which a long list earns back. */
const KEY_POINTS: PartSizes = { min: 1 << 12, max: 1 << 16 };

/** The rough cost of an item of each kind, for balance and for progress. */
const COSTS = { G1: 1, G2: 2.5, quotient: 0.3 };

/** The rough share of checking a key's points in loading it and proving once. */
const LOADING_SHARE = 0.3;

/** The costliest first, so that the workers finish together. */
const ORDER: readonly Query[] = ['B2', 'A', 'B1', 'C', 'H'];

async function byQuery<T>(compute: (query: Query) => Promise<T>): Promise<Record<Query, T>> {
  const entries = ORDER.map(async (query) => [query, await compute(query)] as const);
  return Object.fromEntries(await Promise.all(entries)) as Record<Query, T>;
}

/** Each query's fraction of a job that has `other` costs too, and the workers that it deserves. */
function planner(job: Job, { curve }: Local, bytesOf: (query: Query) => Uint8Array, other = 0) {
  const cost = (query: Query) =>
    (COSTS[QUERIES[query]] * bytesOf(query).length) / groupOf(curve, QUERIES[query]).plainSize;
  const total = ORDER.reduce((sum, query) => sum + cost(query), other);
  return {
    otherShare: other / total,
    plan(query: Query, scale: number) {
      const share = cost(query) / total;
      // No part is more than two thirds of a worker's load.
      const workers = Math.min(job.size, Math.max(1, Math.ceil(1.5 * share * job.size)));
      return { workers, share: share * scale };
    },
  };
}

async function load<C extends CurveName>(
  job: Job,
  local: Local<C>,
  zkey: Zkey,
  { trusted, name, scale }: { trusted: boolean; name: string; scale: number },
): Promise<LoadedKey<C>> {
  const { curve, proofs } = local;
  const engine = await engineOf(curve, proofs);
  const { plan } = planner(job, local, (query) => zkey.queries[query].bytes);
  const queries = await byQuery(async (query) => {
    const list = zkey.queries[query];
    const size = groupOf(curve, list.group).plainSize;
    const { workers, share } = plan(query, scale);
    const parts = ranges(list.bytes.length / size, workers, KEY_POINTS).map((range) => {
      const points = { ...list, bytes: sliceOf(list.bytes, range, size), start: range.start };
      return job.run(engine, 'readKeyPoints', { points, trusted }, share * range.share);
    });
    return concatBytes(await Promise.all(parts));
  });
  checkNotTransferred(zkey.fixed.alpha.bytes, name);
  return completeKey(curve, proofs, zkey, queries, name);
}

async function proveLoaded<C extends CurveName>(
  job: Job,
  local: Local<C>,
  key: LoadedKey<C>,
  witness: Uint8Array,
  scale: number,
): Promise<Groth16Result<C>> {
  const { curve, proofs } = local;
  const { circuit, queries } = key;
  const engine = await engineOf(curve, proofs);
  checkNotTransferred(witness, 'wtns');
  const quotientCost = COSTS.quotient * circuit.domainSize;
  const { plan, otherShare } = planner(job, local, (query) => queries[query], quotientCost);

  // Only H waits for the quotient, so that goes first.
  const h = job.run(engine, 'quotient', { circuit, witness }, otherShare * scale);
  const sums = await byQuery(async (query) => {
    const scalars = query === 'H' ? await h : query === 'C' ? privatePart(key, witness) : witness;
    const terms = { group: groupOf(curve, QUERIES[query]), points: queries[query], scalars };
    // H is last, and has full-size scalars even where the witness is bits, so all workers share it.
    const allowance = { ...plan(query, scale), ...(query === 'H' && { workers: job.size }) };
    return sumTerms(job, curve, engine, terms, allowance);
  });
  (await h).fill(0);
  checkNotTransferred(witness, 'wtns');
  return assemble(key, witness, sums as Sums<C>);
}

export async function loadProvingKey<C extends CurveName>(
  job: Job,
  local: Local<C>,
  file: unknown,
  options: unknown,
) {
  requireProver(local.curve.name);
  const settings = { trusted: readTrusted(options), name: 'zkey', scale: 1 };
  return new ProvingKey(
    TRUSTED,
    await load(job, local, parseZkey(local.curve, file, 'zkey'), settings),
  );
}

export async function prove<C extends CurveName>(
  job: Job,
  local: Local<C>,
  key: unknown,
  wtns: unknown,
) {
  const { curve } = local;
  requireProver(curve.name);
  const loaded = ProvingKey.open(curve, key);
  if (loaded) {
    return proveLoaded(job, local, loaded, parseWitness(curve, wtns, loaded.witnessLength), 1);
  }
  const zkey = parseZkey(curve, key, 'key');
  const witness = parseWitness(curve, wtns, zkey.witnessLength);
  const settings = { trusted: false, name: 'key', scale: LOADING_SHARE };
  return proveLoaded(
    job,
    local,
    await load(job, local, zkey, settings),
    witness,
    1 - LOADING_SHARE,
  );
}

export async function verifyProofs(job: Job, { curve }: Local, key: unknown, claims: unknown) {
  const { plain } = new KeyReader(curve).read(key);
  const parsed = unlessInvalid(() => parseClaims(curve, claims)) ?? [];
  const engine = await engineOf(curve);
  return allTrue(
    ranges(parsed.length, job.size, CLAIMS).map(({ start, end, share }) =>
      job.run(engine, 'verifyGroth16', { key: plain, claims: parsed.slice(start, end) }, share),
    ),
  );
}
