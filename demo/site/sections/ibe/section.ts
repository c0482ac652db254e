import type { CurveName } from 'millerloop';
import type { Section } from '../../section.js';
import { entryOf } from '../../shell/choices.js';
import { quote } from '../../ui/code.js';
import { button, hint, row, storeIn, textField, toggle } from '../../ui/controls.js';
import { diagram } from '../../ui/diagram.js';
import { stage } from '../../ui/stage.js';
import { drawDelivery } from './drawing.js';
import type * as tasks from './tasks.js';

const state: tasks.Mail = {
  to: 'bob@example.com',
  message: 'Meet me at noon',
  reader: 'bob@example.com',
  tampered: false,
};

const code = (curve: CurveName, { to, message }: tasks.Mail) => `
import { ibe, utf8ToBytes } from '${entryOf(curve)}';

const { masterSecretKey, masterPublicKey } = ibe.setup();
const address = ${quote(to)};
const message = utf8ToBytes(${quote(message)});

// The address needs no key yet.
const ciphertext = ibe.encrypt(masterPublicKey, address, message);

const key = ibe.extract(masterSecretKey, address);
const plaintext = ibe.decrypt(key, ciphertext); // throws for any other key
console.log(new TextDecoder().decode(plaintext)); // ${message.replace(/\s/g, ' ')}`;

export default {
  order: 5,
  name: 'IBE',
  title: 'An address is a public key',
  summary:
    'In identity-based encryption the sender needs only the authority’s one public key and a ' +
    'name. The reader can fetch the matching secret key later, even after the message arrives. ' +
    'The price is trust: the authority can make anyone’s key.',

  mount(page) {
    const worker = page.connect<typeof tasks>();
    const figure = diagram('An authority, a sender and a reader');
    const store = storeIn(state, () => update());
    const reader = textField('Get the key of', state.reader, store('reader'));
    const becomeReader = (address: string) => store('reader')((reader.value = address));
    const stranger = () => (state.to.startsWith('eve@') ? 'eve@example.org' : 'eve@example.com');

    const view = stage({
      title: 'Boneh–Franklin encryption',
      figure: figure.element,
      controls: [
        textField('Encrypt to', state.to, store('to')).element,
        textField('Message', state.message, store('message')).element,
        reader.element,
        row(
          button('Recipient', () => becomeReader(state.to)),
          button('Eve', () => becomeReader(stranger())),
        ),
        toggle('Flip a bit in transit', state.tampered, store('tampered')).element,
        hint('An address is any text, and must match exactly.'),
      ],
    });
    const update = view.live(async () => {
      const mail = { ...state };
      const result = await worker.call('deliver', mail);
      figure.draw(drawDelivery(result, mail));
      if (result.refusal) {
        view.verdict('bad', 'Cannot decrypt.', `The library says: ${result.refusal}.`);
      } else {
        view.verdict('good', 'Decrypted.', `${mail.reader} reads “${result.plaintext}”.`);
      }
      view.steps(result.steps);
      view.code(code(page.curve, mail));
    });

    page.root.append(view.element);
    update();
  },
} satisfies Section;
