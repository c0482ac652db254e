import { bls, bytesToHex, utf8ToBytes } from 'millerloop';
import { abridged, check, timed, type Step } from '../step.js';

export default {
  title: 'BLS signatures, as Ethereum uses them',
  run(say) {
    const { keyGen, getPublicKey, sign, verify, aggregate, fastAggregateVerify } = bls.ethereum;
    const message = utf8ToBytes('hello');
    const secretKey = keyGen();
    const publicKey = getPublicKey(secretKey);
    const signature = sign(secretKey, message);
    check(verify(publicKey, message, signature), 'the signature verifies');
    check(!verify(publicKey, utf8ToBytes('hullo'), signature), 'another message does not');
    say(`${abridged(bytesToHex(signature))} verifies for "hello", and not for "hullo"`);

    const committee = Array.from({ length: 32 }, () => keyGen());
    const sum = aggregate(committee.map((key) => sign(key, message)));
    check(fastAggregateVerify(committee.map(getPublicKey), message, sum), 'the aggregate verifies');
    say(`${committee.length} signatures add up to one of ${sum.length} bytes, which verifies`);
    say(
      `sign ${timed(() => sign(secretKey, message))}, ` +
        `verify ${timed(() => verify(publicKey, message, signature))}`,
    );
  },
} satisfies Step;
