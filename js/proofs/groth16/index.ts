import { readBoolean, readOptions } from '../../core/arguments.js';
import { MillerloopError } from '../../core/errors.js';
import type { Curve } from '../../core/internal.js';
import type { CurveName } from '../../core/types.js';
import { TRUSTED } from '../../core/value.js';
import { judge, unlessInvalid } from '../../core/verdict.js';
import type { Proofs } from '../../core/wasm.js';
import { readStoredPoints } from '../stored-points.js';
import { toCalldata } from './calldata.js';
import { parseClaim, parseClaims } from './claim.js';
import { otherCurveOf } from './other-curve.js';
import { prove } from './prover.js';
import { ProvingKey, completeKey, type LoadedKey } from './proving-key.js';
import type { Groth16 } from './types.js';
import { KeyReader, allHold, judgeClaim, judgeClaims } from './verifier.js';
import { PreparedKey } from './verifying-key.js';
import { parseWitness, parseZkey, type Query, type Zkey } from './zkey.js';

/** Throws on the curves that snarkjs, and so its file formats, do not have. */
export function requireProver(curve: CurveName): void {
  if (curve === 'bn254' || curve === 'bls12-381') return;
  throw new MillerloopError(
    'UNSUPPORTED',
    `Proving needs a .zkey, and those exist for bn254 and bls12-381, not ${curve}`,
  );
}

/** Reads the options of `loadProvingKey`. */
export function readTrusted(options: unknown): boolean {
  return readBoolean(readOptions(options, ['trusted']).trusted, 'trusted', false);
}

/** Makes a curve's `groth16`. Only proving calls into the `proofs` module. */
export function createGroth16<C extends CurveName>(curve: Curve<C>, proofs: Proofs): Groth16<C> {
  const keys = new KeyReader(curve);

  function load(zkey: Zkey, trusted: boolean, name: string): LoadedKey<C> {
    const queries = Object.fromEntries(
      Object.entries(zkey.queries).map(([query, points]) => [
        query,
        readStoredPoints(curve, proofs, points, { trusted }),
      ]),
    );
    return completeKey(curve, proofs, zkey, queries as Record<Query, Uint8Array>, name);
  }

  return {
    prepare(key, options) {
      const { allowInsecureKey } = readOptions(options, ['allowInsecureKey']);
      const allowed = readBoolean(allowInsecureKey, 'allowInsecureKey', false);
      return new PreparedKey(TRUSTED, keys.read(key, allowed));
    },

    verify(key, publicSignals, proof) {
      const checked = keys.read(key);
      const claim = unlessInvalid(() => parseClaim(curve, publicSignals, proof));
      return claim !== undefined && allHold(checked, [claim]);
    },

    check(key, publicSignals, proof) {
      const checked = keys.read(key);
      const verdict = judge(() => judgeClaim(checked, parseClaim(curve, publicSignals, proof)));
      return verdict.valid ? verdict : (otherCurveOf(curve, proof) ?? verdict);
    },

    verifyBatch(key, claims) {
      const checked = keys.read(key);
      const parsed = unlessInvalid(() => parseClaims(curve, claims));
      return parsed !== undefined && allHold(checked, parsed);
    },

    checkBatch(key, claims) {
      const checked = keys.read(key);
      return judge(() => judgeClaims(checked, parseClaims(curve, claims)));
    },

    loadProvingKey(zkey, options) {
      requireProver(curve.name);
      const trusted = readTrusted(options);
      return new ProvingKey(TRUSTED, load(parseZkey(curve, zkey, 'zkey'), trusted, 'zkey'));
    },

    prove(key, wtns) {
      requireProver(curve.name);
      const loaded = ProvingKey.open(curve, key);
      if (loaded)
        return prove(curve, proofs, loaded, parseWitness(curve, wtns, loaded.witnessLength));
      // The witness is read before the key's points, so that a wrong one is refused at once.
      const zkey = parseZkey(curve, key, 'key');
      const witness = parseWitness(curve, wtns, zkey.witnessLength);
      return prove(curve, proofs, load(zkey, false, 'key'), witness);
    },

    toCalldata: (publicSignals, proof) => toCalldata(curve, publicSignals, proof),
  };
}
