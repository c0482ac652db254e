import type { CurveName } from 'millerloop';
import { entryOf } from '../../shell/choices.js';
import { quote } from '../../ui/code.js';
import { button, hint, row, storeIn, textField } from '../../ui/controls.js';
import { diagram } from '../../ui/diagram.js';
import { plural } from '../../ui/format.js';
import { stage } from '../../ui/stage.js';
import type { Connection } from '../../worker/connection.js';
import { NAMES, drawAggregation } from './drawing.js';
import type * as tasks from './tasks.js';

const state: tasks.Signing = { message: 'Block 4,096 is final', corrupt: Array(5).fill(false) };

const code = (curve: CurveName, { message, corrupt }: tasks.Signing) => `
import { bls, utf8ToBytes } from '${entryOf(curve)}';

const suite = bls.suite({ signatures: 'G2', scheme: 'pop' });
const message = utf8ToBytes(${quote(message)});
const secrets = Array.from({ length: ${corrupt.length} }, () => suite.keyGen());
// Keys from other people must first pass suite.popVerify.
const keys = secrets.map((key) => suite.getPublicKey(key));

const sum = suite.aggregate(secrets.map((key) => suite.sign(key, message)));
console.log(suite.fastAggregateVerify(keys, message, sum)); // true`;

export function aggregateStage(worker: Connection<typeof tasks>, curve: CurveName) {
  const figure = diagram('Signatures that add up to one aggregate');
  const store = storeIn(state, () => update());
  const setSigners = store('corrupt');
  const flip = (i: number) => {
    if (i < state.corrupt.length) setSigners(state.corrupt.with(i, !state.corrupt[i]));
  };

  const add = button('Add a signer', () => setSigners([...state.corrupt, false]), 'primary');
  const remove = button('Remove', () => setSigners(state.corrupt.slice(0, -1)));
  const spoil = button('Corrupt one', () => flip(state.corrupt.lastIndexOf(false)));
  const mend = button('Repair all', () => setSigners(state.corrupt.map(() => false)));
  const view = stage({
    title: 'Many signers, one signature',
    figure: figure.element,
    controls: [
      textField('Message', state.message, store('message')).element,
      row(add, remove),
      row(spoil, mend),
      hint('Press a signer to corrupt it. It then signs a message with one more character.'),
    ],
  });

  const compute = view.live(async () => {
    const input = { ...state };
    const result = await worker.call('aggregate', input);
    figure.draw(drawAggregation(result, input.corrupt, flip));
    if (result.isValid) {
      const signers = plural(input.corrupt.length, 'signer');
      view.verdict('good', 'Valid.', `${result.sum.size} bytes and two pairings cover ${signers}.`);
    } else {
      const culprits = NAMES.filter((_, i) => result.validAlone[i] === false).join(', ');
      view.verdict('bad', 'Refused.', `Checking them one by one finds the cause: ${culprits}.`);
    }
    view.steps(result.steps);
    view.code(code(curve, input));
  });
  function update(): void {
    add.disabled = state.corrupt.length === NAMES.length;
    remove.disabled = state.corrupt.length === 1;
    spoil.disabled = !state.corrupt.includes(false);
    mend.disabled = !state.corrupt.includes(true);
    compute();
  }
  update();
  return view.element;
}
