import type { CurveName } from 'millerloop';
import { entryOf } from '../../shell/choices.js';
import { quote } from '../../ui/code.js';
import { slider, storeIn, textField, toggle } from '../../ui/controls.js';
import { diagram } from '../../ui/diagram.js';
import { html } from '../../ui/dom.js';
import { stage } from '../../ui/stage.js';
import type { Connection } from '../../worker/connection.js';
import { NAMES, drawCombination } from './drawing.js';
import type * as tasks from './tasks.js';

const state: tasks.Quorum = {
  message: 'Open the vault',
  needed: 3,
  present: [true, false, true, true, false],
};
const SHARES = state.present.length;

const code = (curve: CurveName, { message, needed }: tasks.Quorum) => `
import { bls, threshold, utf8ToBytes } from '${entryOf(curve)}';

const suite = bls.suite({ signatures: 'G2', scheme: 'pop' });
const message = utf8ToBytes(${quote(message)});
const [key, sizes] = [suite.keyGen(), { threshold: ${needed}, shares: ${SHARES} }];
const { shares, commitments } = threshold.split(suite, key, sizes);

const partials = shares
  .slice(0, ${needed})
  .map((share) => threshold.signShare(suite, share, message));
const context = { commitments, message };
const signature = threshold.combine(suite, partials, context);
console.log(suite.verify(commitments[0], message, signature)); // true`;

export function thresholdStage(worker: Connection<typeof tasks>, curve: CurveName) {
  const figure = diagram('Partial signatures that combine into the signature of the whole key');
  const store = storeIn(state, () => update());
  function flip(i: number): void {
    switches[i].value = !state.present[i];
    store('present')(state.present.with(i, !state.present[i]));
  }
  const switches = state.present.map((isOn, i) => toggle(NAMES[i], isOn, () => flip(i)));
  const range = { min: 1, max: SHARES, show: (count: number) => `${count} of ${SHARES}` };

  const view = stage({
    title: 'Threshold signatures',
    description:
      'One key is dealt out in five shares. Any large enough group of holders makes the very ' +
      'signature that the whole key would, and a smaller group makes nothing.',
    figure: figure.element,
    controls: [
      textField('Message', state.message, store('message')).element,
      slider('Signers needed', range, state.needed, store('needed')).element,
      html(
        'fieldset',
        { class: 'switches' },
        html('legend', { class: 'label' }, 'Who signs'),
        ...switches.map(({ element }) => element),
      ),
    ],
  });
  const update = view.live(async () => {
    const input = { ...state };
    const result = await worker.call('combine', input);
    figure.draw(drawCombination(result, flip));
    const count = input.present.filter(Boolean).length;
    if (result.refusal) {
      view.verdict('bad', 'No signature.', `The library says: ${result.refusal}.`);
    } else {
      view.verdict(
        'good',
        `Signed by ${count} of ${SHARES}.`,
        'Nothing in it shows who they were.',
      );
    }
    view.steps(result.steps);
    view.code(code(curve, input));
  });
  update();
  return view.element;
}
