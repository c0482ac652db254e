// Each `check` names the cause of a refusal.
import { G1, G2, bls } from 'millerloop';
import { checkBeacon, checkBls12381Beacon } from 'millerloop/drand';
import { describe, expect, it } from 'vitest';
import { madeUpChain } from '../drand/made-up-chain.js';
import { expectError } from '../support/errors.js';
import { describeVectors, vectorJson } from '../support/vectors.js';
import { expectRefusal } from '../support/verdicts.js';
import { curves, flipped, hex, suiteChoices, text, unhex } from './curves.js';

const VALID = { valid: true };
const [message, another] = [text('hello'), text('goodbye')];

function signed(suite, bytes = message) {
  const secretKey = suite.keyGen(new Uint8Array(48).fill(bytes[0]));
  const publicKey = suite.getPublicKey(secretKey);
  return { secretKey, publicKey, message: bytes, signature: suite.sign(secretKey, bytes) };
}

describe.each(curves)('$name', ({ entry }) => {
  it.each(['G1', 'G2'])('names a key and a signature in %s that are exchanged', (signatures) => {
    const suite = entry.bls.suite({ signatures, scheme: 'aug' });
    const { publicKey, signature } = signed(suite);
    expect(suite.check(publicKey, message, signature)).toEqual(VALID);
    const verdict = suite.check(hex(signature), message, publicKey);
    expectRefusal(verdict, expect.any(String), /publicKey and signature are exchanged$/);
  });

  it('gives reasons in the other protocols', () => {
    const { blind, kzg, schnorr, threshold, vrf } = entry;
    const { secretKey, publicKey, signature } = signed(vrf.suite);
    expect(vrf.check(publicKey, message, signature)).toEqual(VALID);
    expectRefusal(vrf.check(publicKey, another, signature), 'INVALID_SIGNATURE', /^proof does not/);

    const signer = blind.keyPair();
    expectRefusal(blind.check(publicKey, message, signature), 'INVALID_PUBLIC_KEY', /header/);
    expectRefusal(blind.check(signer.publicKey, message, signature), 'INVALID_SIGNATURE', /hold/);

    const base = entry.G1.generator();
    const { publicPoint, proof } = schnorr.prove(base, 5, 'here');
    expect(schnorr.check(base, publicPoint, 'here', proof)).toEqual(VALID);
    expectRefusal(schnorr.check(base, publicPoint, 'there', proof), 'INVALID_PROOF', /context/);
    const newer = flipped(proof, 3);
    expectRefusal(schnorr.check(base, publicPoint, 'here', newer), 'INVALID_PROOF', /version/);

    const { suite } = vrf;
    const { shares, commitments } = threshold.split(suite, secretKey, { threshold: 2, shares: 2 });
    expect(threshold.checkShare(suite, shares[0], commitments)).toEqual(VALID);
    const moved = { ...shares[0], id: 2 };
    expectRefusal(threshold.checkShare(suite, moved, commitments), 'INVALID_SHARE', /the id 2/);
    const partial = threshold.signShare(suite, moved, message);
    const verdict = threshold.checkPartial(suite, partial, { commitments, message });
    expectRefusal(verdict, 'INVALID_SIGNATURE', /share 2/);

    const setup = kzg.Setup.insecureFromSecret(7, 4);
    const commitment = kzg.commit(setup, [1, 2, 3]);
    const claim = { commitment, z: 2, ...kzg.open(setup, [1, 2, 3], 2) };
    expect(kzg.check(setup, commitment, 2, 17, claim.proof)).toEqual(VALID);
    expectRefusal(kzg.check(setup, commitment, 2, 18, claim.proof), 'INVALID_PROOF', /value at z/);
    expectRefusal(kzg.check(setup, '00', 2, 17, claim.proof), 'INVALID_LENGTH', /^commitment/);
    const claims = [claim, { ...claim, value: 18 }];
    expectRefusal(kzg.checkBatch(setup, claims), 'INVALID_PROOF', /^claims\[1\]/);
    expectRefusal(kzg.checkMany(setup, commitment, [2], [18], claim.proof), 'INVALID_PROOF', /zs/);
  });
});

describe('BLS', () => {
  const suite = bls.ethereum;
  const [alice, bob] = [signed(suite), signed(suite, another)];

  it.each(suiteChoices)('names the standard suite $signatures $scheme from any other', (choice) => {
    const { publicKey, signature } = signed(bls.suite(choice));
    const named = `signatures: '${choice.signatures}', scheme: '${choice.scheme}' }, whose DST`;
    for (const other of suiteChoices.filter((each) => each !== choice)) {
      const verdict = bls.suite(other).check(publicKey, message, signature);
      expectRefusal(verdict, expect.any(String), named);
    }
  });

  it('guesses no cause for a signature that is merely wrong', () => {
    const verdict = suite.check(alice.publicKey, another, alice.signature);
    expectRefusal(
      verdict,
      'INVALID_SIGNATURE',
      /^signature does not hold for this key and message$/,
    );
  });

  it('names an identity, and hex that was read as bytes', () => {
    const { publicKey, signature } = alice;
    expectRefusal(suite.check(G1.identity(), message, signature), 'IDENTITY_POINT', /^publicKey/);
    expectRefusal(suite.check(publicKey, message, G2.identity()), 'INVALID_SIGNATURE', /infinity/);
    const file = text(`${hex(signature)}\n`);
    expectRefusal(suite.check(publicKey, message, file), 'INVALID_LENGTH', /spell hex/);
    expectError(
      () => suite.sign(text(hex(alice.secretKey)), message),
      'INVALID_LENGTH',
      /spell hex/,
    );
  });

  it('gives reasons for aggregates, batches and proofs of possession', () => {
    const keys = [alice.publicKey, bob.publicKey];
    const sum = suite.aggregate([alice.signature, bob.signature]);
    expect(suite.aggregateCheck(keys, [message, another], sum)).toEqual(VALID);
    expectRefusal(
      suite.aggregateCheck(keys, [another, message], sum),
      'INVALID_SIGNATURE',
      /index/,
    );
    expectRefusal(suite.aggregateCheck([], [], sum), 'INVALID_ARGUMENT', /empty/);
    const basic = bls.suite({ signatures: 'G2', scheme: 'basic' });
    const repeated = basic.aggregateCheck(keys, [message, message], sum);
    expectRefusal(repeated, 'INVALID_SIGNATURE', /messages\[1\] repeats messages\[0\]/);

    const short = [keys[0], '00'];
    expectRefusal(
      suite.fastAggregateCheck(short, message, sum),
      'INVALID_LENGTH',
      /^publicKeys\[1\]/,
    );
    expectRefusal(suite.ethFastAggregateCheck([], message, sum), 'INVALID_SIGNATURE', /infinity/);
    expectRefusal(suite.popCheck(keys[0], sum), 'INVALID_SIGNATURE', /possession/);
    expect(suite.checkBatch([alice, bob])).toEqual(VALID);
    expectRefusal(
      suite.checkBatch([alice, { ...bob, message }]),
      'INVALID_SIGNATURE',
      /^items\[1\]/,
    );
  });

  it("throws for the caller's mistake, whatever else is wrong", () => {
    expectError(() => suite.check('00', message, 5), 'INVALID_TYPE', /^signature/);
    expectError(() => suite.fastAggregateCheck(['00', 5], message, '00'), 'INVALID_TYPE');
  });
});

it('gives the reason for a refused beacon', () => {
  const { info, beacon } = madeUpChain();
  for (const check of [checkBeacon, checkBls12381Beacon]) {
    expect(check(info, beacon(5))).toEqual(VALID);
    expectRefusal(check(info, { ...beacon(5), round: 6 }), 'INVALID_SIGNATURE', /round 6/);
    expectRefusal(
      check(info, { ...beacon(5), randomness: '00' }),
      'INVALID_SIGNATURE',
      /randomness/,
    );
    expectRefusal(check(info, { ...beacon(5), round: 0 }), 'WRONG_ROUND', /from 1/);
  }
});

describeVectors("the Internet Computer's root key", () => {
  it('is named as DER, and verifies without its wrapper', () => {
    const { rootKeyDer, signature, ...rest } = vectorJson('reports/icp-der-key/case.json');
    const claim = [unhex(rest.message), signature];
    const suite = bls.suite({ signatures: 'G1', scheme: 'basic' });
    expect(suite.verify(rootKeyDer, ...claim)).toBe(false);
    expectRefusal(suite.check(rootKeyDer, ...claim), 'INVALID_LENGTH', /133.*DER.*last 96 bytes$/);
    expectRefusal(bls.ethereum.check(rootKeyDer, ...claim), 'INVALID_LENGTH', /signatures in G1/);
    expect(suite.check(unhex(rootKeyDer).subarray(-96), ...claim)).toEqual(VALID);
  });
});
