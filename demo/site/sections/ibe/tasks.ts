import type { Entry } from '../../../../bench/curves.js';
import type { Realm } from '../../worker/realm.js';
import { Stopwatch, attempt, fingerprint, flipBit } from '../../worker/values.js';

export interface Mail {
  to: string;
  message: string;
  /** The address whose key tries to decrypt. */
  reader: string;
  tampered: boolean;
}

let authority: ReturnType<Entry['ibe']['setup']> | undefined;
/** Encryption is random. The last ciphertext is kept, so that every key is tried on the same one. */
let sent: { to: string; message: string; ciphertext: Uint8Array } | undefined;

export function deliver({ to, message, reader, tampered }: Mail, { entry }: Realm) {
  const { ibe, utf8ToBytes } = entry;
  const watch = new Stopwatch();
  const lengthOf = (bytes: Uint8Array) => bytes.length;

  const fresh = watch.time(
    'Set up the authority',
    ibe.setup,
    (keys) => keys.masterPublicKey.length,
  );
  const { masterSecretKey, masterPublicKey } = (authority ??= fresh);
  const encrypt = () => ibe.encrypt(masterPublicKey, to, utf8ToBytes(message));
  const ciphertext = watch.time('Encrypt to the address', encrypt, lengthOf);
  if (sent?.to !== to || sent.message !== message) sent = { to, message, ciphertext };

  const received = tampered ? flipBit(sent.ciphertext) : sent.ciphertext;
  const key = watch.time('Issue a key', () => ibe.extract(masterSecretKey, reader), lengthOf);
  const { value, refusal } = watch.time('Decrypt', () => attempt(() => ibe.decrypt(key, received)));
  return {
    masterPublicKey: fingerprint(masterPublicKey),
    ciphertext: fingerprint(received),
    key: fingerprint(key),
    plaintext: value && new TextDecoder().decode(value),
    refusal,
    steps: watch.steps,
  };
}

export type Delivery = ReturnType<typeof deliver>;
