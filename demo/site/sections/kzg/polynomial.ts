import type { CurveName } from 'millerloop';
import type { Page } from '../../section.js';
import { entryOf } from '../../shell/choices.js';
import { hint, slider, storeIn } from '../../ui/controls.js';
import { html, svg } from '../../ui/dom.js';
import { formatBytes } from '../../ui/format.js';
import { badge } from '../../ui/shapes.js';
import { stage } from '../../ui/stage.js';
import { XS } from './nodes.js';
import { plot, signed } from './plot.js';
import { exhibit } from './strip.js';
import type * as tasks from './tasks.js';

const state: tasks.Claim = { ys: [-4, 6, 1, -3, 5], z: 3, lie: 0 };

const code = (curve: CurveName, { ys, z, lie }: tasks.Claim, isValid: boolean) => `
import { Fr, kzg } from '${entryOf(curve)}';

// Whoever knows the secret can lie. In real use, load a ceremony's file.
const setup = kzg.Setup.insecureFromSecret(Fr.random(), ${XS.length});
const f = kzg.interpolate([${XS.join(', ')}], [${ys.join(', ')}]);

const commitment = kzg.commit(setup, f);
const { value, proof } = kzg.open(setup, f, ${z});
const claim = value${lie ? `.add(Fr.from(${lie}))` : ''};
console.log(kzg.verify(setup, commitment, ${z}, claim, proof)); // ${isValid}`;

export function polynomialStage(page: Page) {
  const worker = page.connect<typeof tasks>();
  const store = storeIn(state, () => update());
  const figure = plot((index, y) => {
    if (state.ys[index] !== y) store('ys')(state.ys.with(index, y));
  });
  const strip = html('div', { class: 'exhibits' });
  const showLie = (lie: number) => (lie ? `${lie > 0 ? '+' : ''}${signed(lie)}` : 'no lie');

  const view = stage({
    title: 'Commit, open, and try to lie',
    figure: [figure.element, strip],
    controls: [
      slider('Open at x', { min: 0, max: Math.max(...XS) }, state.z, store('z')).element,
      slider('Lie about the value', { min: -4, max: 4, show: showLie }, state.lie, store('lie'))
        .element,
      hint(
        'Drag the five points, or move them with the arrow keys. Each move is committed to anew.',
      ),
      hint(
        'The plot is over the real numbers. The library works on the same fractions modulo a prime.',
      ),
    ],
  });
  const compute = view.live(async () => {
    const claim = { ...state };
    const result = await worker.call('open', claim);
    const { commitment, proof, isValid } = result;
    const statement = `f(${claim.z})\u00a0=\u00a0${signed(result.claimed)}`;
    const sign = badge([26, 26], isValid ? 'tick' : 'cross', 18);
    strip.replaceChildren(
      exhibit('Commitment', formatBytes(commitment.size), commitment),
      exhibit('Proof', formatBytes(proof.size), proof),
      exhibit(
        'Claim',
        statement,
        svg('svg', { width: 52, height: 52, 'aria-hidden': 'true' }, sign),
      ),
    );
    if (isValid) {
      view.verdict('good', 'Accepted.', `The verifier is sure that ${statement}, and never saw f.`);
    } else {
      const truth = `the committed value is ${signed(result.value)}`;
      view.verdict('bad', 'Refused.', `The claim is ${statement}, but ${truth}.`);
    }
    view.steps(result.steps);
    view.code(code(page.curve, claim, isValid));
  });
  function update(): Promise<void> {
    figure.draw({ ...state });
    return compute();
  }
  return { element: view.element, drawn: update() };
}
