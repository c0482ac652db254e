// Checked by tsc, and never run: this compiles only while `Curve` has all that is an entry's own.
import type { Curve } from 'millerloop';

type Entry = typeof import('millerloop/bn254');
type Common = typeof import('../../js/core/common.js');

export const missing: Record<Exclude<keyof Entry, keyof Curve | keyof Common>, never> = {};
