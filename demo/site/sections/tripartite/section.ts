import type { CurveName } from 'millerloop';
import type { Section } from '../../section.js';
import { entryOf } from '../../shell/choices.js';
import { button, choice, hint, menu, storeIn } from '../../ui/controls.js';
import { diagram } from '../../ui/diagram.js';
import { stage, type Stage } from '../../ui/stage.js';
import { drawTriangle } from './drawing.js';
import { MESSAGES, PARTIES, nameOf, type Attack } from './parties.js';
import type * as tasks from './tasks.js';

const state: Attack = { kind: 'none', message: 0 };

const ATTACKS: Record<Attack['kind'], string> = {
  none: 'Leave it alone',
  flip: 'Flip one bit',
  replace: 'Swap in your own key',
};

const code = (curve: CurveName) => `
import { bytesToHex, tripartite } from '${entryOf(curve)}';

const alice = tripartite.keyPair();
const bob = tripartite.keyPair();
const carol = tripartite.keyPair();

// Each party sends its public key to the other two.
const keys = [
  tripartite.sharedKey(alice.secretKey, bob.publicKey, carol.publicKey),
  tripartite.sharedKey(bob.secretKey, alice.publicKey, carol.publicKey),
  tripartite.sharedKey(carol.secretKey, alice.publicKey, bob.publicKey),
];
console.log(new Set(keys.map(bytesToHex)).size); // 1`;

function judge(view: Stage, { outcomes }: tasks.Exchange, attack: Attack): void {
  const { to } = MESSAGES[attack.message];
  const { refusal } = outcomes[to];
  if (refusal) {
    view.verdict('bad', `${PARTIES[to]} refuses the message.`, `The library says: ${refusal}.`);
  } else if (new Set(outcomes.map(({ key }) => key?.digest)).size === 1) {
    view.verdict(
      'good',
      'Three equal keys.',
      'Each party reached the same element of GT, and hashed it.',
    );
  } else {
    view.verdict(
      'bad',
      `${PARTIES[to]} has a different key, and cannot tell.`,
      'The exchange does not say who sent a message, so sign the messages in real use.',
    );
  }
}

export default {
  order: 2,
  name: 'Tripartite',
  title: 'One key for three people, in one round',
  summary:
    'Diffie–Hellman gives two people a key. With a pairing, three need only one message each. ' +
    'Alice sends aP and aQ, pairs Bob’s bP with Carol’s cQ, and raises the result to her own ' +
    'secret a. The other two do likewise, and all three reach the same element.',

  mount(page) {
    const worker = page.connect<typeof tasks>();
    const figure = diagram('Three parties, their six messages and their keys');
    const store = storeIn(state, () => update());
    let fresh = false;

    const routes = Object.fromEntries(MESSAGES.map((_, i) => [String(i), nameOf(i)]));
    const route = menu('Intercept the message from', routes, String(state.message), (index) =>
      store('message')(Number(index)),
    );
    const kind = choice('And then', ATTACKS, state.kind, store('kind'));
    function tamper(message: number): void {
      if (state.kind === 'none') state.kind = 'flip';
      else if (state.message === message) state.kind = 'none';
      [route.value, kind.value] = [String(message), state.kind];
      store('message')(message);
    }

    const view = stage({
      title: 'Joux’s key exchange',
      figure: figure.element,
      controls: [
        route.element,
        kind.element,
        button('Start again with new secrets', () => {
          fresh = true;
          update();
        }),
        hint(
          'The small pictures are messages, and the large ones keys. Press a message to tamper.',
        ),
      ],
    });
    const update = view.live(async () => {
      const input = { attack: { ...state }, fresh };
      fresh = false;
      const result = await worker.call('exchange', input);
      figure.draw(drawTriangle(result, input.attack, tamper));
      judge(view, result, input.attack);
      view.steps(result.steps);
      view.code(code(page.curve));
    });

    page.root.append(view.element);
    update();
  },
} satisfies Section;
