import { ibe, utf8ToBytes } from 'millerloop';
import { check, timed, type Step } from '../step.js';

export default {
  title: 'Identity-based encryption',
  run(say) {
    const identity = 'desk@example.org';
    const { masterSecretKey, masterPublicKey } = ibe.setup();
    const encrypt = () => ibe.encrypt(masterPublicKey, identity, utf8ToBytes('meet at noon'));
    const ciphertext = encrypt();
    const key = ibe.extract(masterSecretKey, identity);
    const text = new TextDecoder().decode(ibe.decrypt(key, ciphertext));
    check(text === 'meet at noon', 'the key decrypts');
    say(`encrypted to ${identity} before its key existed, and decrypted: "${text}"`);
    say(`encrypt ${timed(encrypt)}, decrypt ${timed(() => ibe.decrypt(key, ciphertext))}`);
  },
} satisfies Step;
