import type { CurveName, Groth16PreparedKey } from 'millerloop';
import { CURVES, loadCurve, type Entry } from '../../../../bench/curves.js';
import type { Realm } from '../../worker/realm.js';
import { Stopwatch, messageOf, type Step } from '../../worker/values.js';
import { equationTerms, type KeyJson, type ProofJson } from './equation.js';
import { parse, roleOf, textOf, type Role, type Upload } from './files.js';
import { sampleFor, type Documents } from './sample.js';

/** What is being verified. A key decides the curve, so it may not be the page's. */
export interface Bundle extends Documents {
  curve: CurveName;
  /** Where each document came from. */
  names: Record<keyof Documents, string>;
  /** The steps that made the proof, if it was made here. */
  steps: Step[];
}

/** A `.zkey` or a `.wtns` file waits here for the other. */
let waiting: Partial<Record<Role, Upload>> = {};

export function sample(_: undefined, { curve, entry }: Realm): Bundle {
  waiting = {};
  const names = { key: 'the sample', proof: 'the sample', signals: 'the sample' };
  return { ...sampleFor(curve, entry), curve, names, steps: [] };
}

let prepared: { text: string; key: Groth16PreparedKey<'bls12-381'>; steps: Step[] } | undefined;

/** The library remembers the last key, so only the first time is worth showing. */
function prepare({ groth16 }: Entry, text: string) {
  const watch = new Stopwatch();
  const key = watch.timeOnce('Prepare the key (first use)', () => groth16.prepare(text));
  prepared = { text, key, steps: prepared?.text === text ? prepared.steps : watch.steps };
  return prepared;
}

/** Runs `work` on the curve that a file is for, trying the page's first. */
async function onItsCurve<T>(name: string, realm: Realm, work: (entry: Entry) => T) {
  for (const curve of new Set([realm.curve, ...CURVES])) {
    const entry = await loadCurve(curve);
    await entry.init({ backend: realm.backend });
    try {
      return { curve, entry, value: work(entry) };
    } catch (error) {
      if ((error as { code?: string }).code === 'WRONG_CURVE') continue;
      throw new Error(`${name}: ${messageOf(error)}.`, { cause: error });
    }
  }
  throw new Error(`${name} is for a curve that millerloop does not have.`);
}

async function prove(zkey: Upload, wtns: Upload, realm: Realm): Promise<Bundle> {
  const watch = new Stopwatch();
  const load = ({ groth16 }: Entry) =>
    watch.timeOnce('Read the .zkey', () => groth16.loadProvingKey(zkey.bytes));
  const { curve, entry, value: key } = await onItsCurve(zkey.name, realm, load);
  try {
    const { proof, publicSignals } = watch.timeOnce('Prove', () =>
      entry.groth16.prove(key, wtns.bytes),
    );
    return {
      key: JSON.stringify(key.verificationKey()),
      proof: JSON.stringify(proof),
      signals: JSON.stringify(publicSignals),
      curve,
      names: { key: zkey.name, proof: 'proved here', signals: wtns.name },
      steps: watch.steps,
    };
  } catch (error) {
    throw new Error(`${wtns.name}: ${messageOf(error)}.`, { cause: error });
  }
}

/** Puts files in the place of those in a bundle. If one is bad, it throws and nothing changes. */
export async function add(
  { bundle, uploads }: { bundle: Bundle; uploads: Upload[] },
  realm: Realm,
) {
  const files = { ...waiting };
  for (const upload of uploads) files[roleOf(upload)] = upload;
  const { zkey, wtns } = files;
  waiting = {};

  let next = zkey && wtns ? await prove(zkey, wtns, realm) : bundle;
  for (const role of ['key', 'proof', 'signals'] as const) {
    const file = files[role];
    if (!file) continue;
    const text = textOf(file.bytes);
    next = { ...next, [role]: text, names: { ...next.names, [role]: file.name }, steps: [] };
    if (role !== 'key') continue;
    next.curve = (await onItsCurve(file.name, realm, (entry) => prepare(entry, text))).curve;
  }
  if (!zkey !== !wtns) waiting = { zkey, wtns };
  return { bundle: next, needs: waiting.zkey ? '.wtns' : waiting.wtns && '.zkey' };
}

export interface Check {
  bundle: Bundle;
  /** Replacements for public signals, by position. */
  edits: Record<number, string>;
  /** Puts the proof's A in the place of its C. */
  tampered: boolean;
}

export async function verify({ bundle, edits, tampered }: Check) {
  const entry = await loadCurve(bundle.curve);
  const { groth16, G1, G2 } = entry;
  const watch = new Stopwatch();
  const signals = parse<unknown[]>(bundle.signals).map(
    (signal, i) => edits[i]?.trim() ?? String(signal),
  );
  const genuine = parse<ProofJson>(bundle.proof);
  const proof = tampered ? { ...genuine, pi_c: genuine.pi_a } : genuine;

  const [g1, g2] = [G1, G2].map((group) => group.generator().toBytes().length);
  const proofSize = 2 * g1 + g2;
  const { key, steps } = prepare(entry, bundle.key);
  const isValid = watch.time(
    'Verify the proof',
    () => groth16.verify(key, signals, proof),
    () => proofSize,
  );
  return {
    isValid,
    signals,
    expectedSignals: key.publicSignalCount,
    proofSize,
    terms: equationTerms(entry, parse<KeyJson>(bundle.key), proof, signals),
    steps: [...bundle.steps, ...steps, ...watch.steps],
  };
}

export type Verification = Awaited<ReturnType<typeof verify>>;
