// The section and the settings live in the URL's fragment, which works on any static host and path.
import type { Backend, CurveName } from 'millerloop';
import type { Settings } from '../section.js';
import { CURVE_LABELS, SUPPORTED_BACKENDS } from './choices.js';

const DEFAULTS: Settings = { curve: 'bls12-381', backend: SUPPORTED_BACKENDS[0] ?? 'limb64' };

export function addressOf(id: string, settings: Settings): string {
  const changed = (['curve', 'backend'] as const).filter((key) => settings[key] !== DEFAULTS[key]);
  const query = changed.map((key) => `${key}=${settings[key]}`).join('&');
  return `#/${id}${query && `?${query}`}`;
}

/** Unknown settings, and builds that this engine lacks, give way to the defaults. */
export function readAddress(): { id: string; settings: Settings } {
  const [id, query] = location.hash.replace(/^#\/?/, '').split('?');
  const parameters = new URLSearchParams(query);
  const curve = parameters.get('curve') as CurveName;
  const backend = parameters.get('backend') as Backend;
  return {
    id,
    settings: {
      curve: Object.hasOwn(CURVE_LABELS, curve) ? curve : DEFAULTS.curve,
      backend: SUPPORTED_BACKENDS.includes(backend) ? backend : DEFAULTS.backend,
    },
  };
}
