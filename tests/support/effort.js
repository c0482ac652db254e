// `MILLERLOOP_EFFORT=50 npm test` gives the fuzz and security tests fifty times the inputs.

/** A multiplier for the number of inputs. */
export const EFFORT = Number(process.env.MILLERLOOP_EFFORT ?? 1);

/** The seed. It is fixed, unless `MILLERLOOP_SEED` gives another. */
export const SEED = Number(process.env.MILLERLOOP_SEED ?? 1);

if (!(EFFORT >= 1) || !Number.isSafeInteger(SEED)) {
  throw new Error('MILLERLOOP_EFFORT must be at least 1, and MILLERLOOP_SEED an integer');
}
