import type { Backend, CurveName } from 'millerloop';
import type { Settings } from '../section.js';
import { menu } from '../ui/controls.js';
import { html } from '../ui/dom.js';
import { BACKENDS, CURVE_LABELS, SUPPORTED_BACKENDS } from './choices.js';

/** The curve and backend pickers. */
export function pickers(onChange: (settings: Settings) => void) {
  const backends = Object.keys(BACKENDS) as Backend[];
  const missing = backends.filter((name) => !SUPPORTED_BACKENDS.includes(name));
  const change = (): void => onChange({ curve: curve.value, backend: backend.value });

  const curve = menu<CurveName>('Curve', CURVE_LABELS, 'bls12-381', change);
  const labels = backends.map((name) => [
    name,
    missing.includes(name) ? `${name} (not in this browser)` : name,
  ]);
  const backend = menu<Backend>('Backend', Object.fromEntries(labels), 'simd', change);
  for (const option of backend.element.querySelectorAll('option')) {
    option.disabled = missing.includes(option.value as Backend);
  }

  const lacks = missing.map((name) => `${BACKENDS[name]} (${name})`);
  const note =
    lacks.length > 0
      ? `This browser lacks ${new Intl.ListFormat('en').format(lacks)}.`
      : 'This browser runs all four builds.';
  return {
    elements: [curve.element, backend.element, html('p', { class: 'hint' }, note)],
    show(settings: Settings) {
      curve.value = settings.curve;
      backend.value = settings.backend;
    },
  };
}
