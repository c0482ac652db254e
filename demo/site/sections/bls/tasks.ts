import type { Entry } from '../../../../bench/curves.js';
import type { Realm } from '../../worker/realm.js';
import { Stopwatch, attempt, fingerprint } from '../../worker/values.js';

const suiteOf = ({ bls }: Entry) => bls.suite({ signatures: 'G2', scheme: 'pop' });
const lengthOf = (bytes: Uint8Array) => bytes.length;

// Keys last as long as the worker, so that only what the user changes changes.
const secretKeys: Uint8Array[] = [];
const dealings = new Map<number, ReturnType<Entry['threshold']['split']>>();

export interface Signing {
  message: string;
  /** For each signer, whether it signs another message. */
  corrupt: boolean[];
}

export function aggregate({ message, corrupt }: Signing, { entry }: Realm) {
  const suite = suiteOf(entry);
  const watch = new Stopwatch();
  const [honest, altered] = [message, `${message}!`].map((text) => entry.utf8ToBytes(text));
  const keys = corrupt.map((_, i) => (secretKeys[i] ??= suite.keyGen()));
  const publicKeys = keys.map((key) => suite.getPublicKey(key));

  const sign = (i: number) => suite.sign(keys[i], corrupt[i] ? altered : honest);
  const signatures = keys.map((_, i) =>
    i === 0 ? watch.time('One signer signs', () => sign(i), lengthOf) : sign(i),
  );
  const sum = watch.time('Add up the signatures', () => suite.aggregate(signatures), lengthOf);
  const isValid = watch.time('Verify the aggregate', () =>
    suite.fastAggregateVerify(publicKeys, honest, sum),
  );
  const validAlone = watch.time('Or verify them one by one', () =>
    signatures.map((signature, i) => suite.verify(publicKeys[i], honest, signature)),
  );
  const prints = { signatures: signatures.map(fingerprint), sum: fingerprint(sum) };
  return { ...prints, isValid, validAlone, steps: watch.steps };
}

export interface Quorum {
  message: string;
  needed: number;
  /** For each share, whether its holder signs. */
  present: boolean[];
}

export function combine({ message: text, needed, present }: Quorum, { entry }: Realm) {
  const { threshold } = entry;
  const suite = suiteOf(entry);
  const watch = new Stopwatch();
  const message = entry.utf8ToBytes(text);
  const wholeKey = (secretKeys[0] ??= suite.keyGen());

  const dealt = watch.time(
    'Deal the shares',
    () => threshold.split(suite, wholeKey, { threshold: needed, shares: present.length }),
    ({ shares }) => shares.reduce((total, share) => total + share.secretKey.length, 0),
  );
  const { shares, commitments } = dealings.get(needed) ?? dealt;
  dealings.set(needed, { shares, commitments });

  const sign = (i: number) => threshold.signShare(suite, shares[i], message);
  const partials = present.map((isPresent, i) => {
    if (!isPresent) return undefined;
    if (i !== present.indexOf(true)) return sign(i);
    return watch.time(
      'One holder signs',
      () => sign(i),
      ({ signature }) => signature.length,
    );
  });
  const given = partials.filter((partial) => partial !== undefined);
  const { value, refusal } = attempt(() =>
    watch.time(
      'Combine and verify',
      () => threshold.combine(suite, given, { commitments, message }),
      lengthOf,
    ),
  );
  return {
    partials: partials.map((partial) => partial && fingerprint(partial.signature)),
    combined: value && fingerprint(value),
    refusal,
    whole: fingerprint(suite.sign(wholeKey, message)),
    steps: watch.steps,
  };
}

export type Aggregation = ReturnType<typeof aggregate>;
export type Combination = ReturnType<typeof combine>;
