import { Fr, G1, blind, bytesToHex, schnorr, utf8ToBytes } from 'millerloop';
import { abridged, check, type Step } from '../step.js';

export default {
  title: 'A blind signature, and a zero-knowledge proof',
  run(say) {
    const message = utf8ToBytes('one free ride');
    const { secretKey, publicKey } = blind.keyPair();
    const { request, state } = blind.request(message);
    const signature = blind.finish(publicKey, state, blind.sign(secretKey, request));
    check(blind.verify(publicKey, message, signature), 'the blind signature verifies');
    say(`the signer saw only ${abridged(bytesToHex(request))}, yet signed "one free ride"`);

    const base = G1.generator();
    const { publicPoint, proof } = schnorr.prove(base, Fr.random(), 'login 1');
    check(schnorr.verify(base, publicPoint, 'login 1', proof), 'the proof verifies');
    check(!schnorr.verify(base, publicPoint, 'login 2', proof), 'it cannot be replayed');
    say(`a Schnorr proof of ${proof.length} bytes holds for "login 1", and not for "login 2"`);
  },
} satisfies Step;
