// Checked by the compiler only: each marked line must be a type error.
import { G1, G2, bls, schnorr, threshold } from 'millerloop';
import * as bn254 from 'millerloop/bn254';

const message = new Uint8Array();
const pop = bls.suite({ signatures: 'G1', scheme: 'pop' });
const basic = bls.suite({ signatures: 'G2', scheme: 'basic' });

pop.fastAggregateVerify([G2.generator(), '00'], message, G1.generator());
// @ts-expect-error Keys and signatures are in different groups.
pop.verify(G1.generator(), message, G1.generator());
// @ts-expect-error Only `pop` suites aggregate keys.
basic.aggregatePublicKeys([]);
// @ts-expect-error A message is never a string.
basic.sign(basic.keyGen(), 'text');
// @ts-expect-error Ethereum's suite is on BLS12-381 only.
bn254.bls.ethereum.keyGen();
// @ts-expect-error BN254 has no such format.
bn254.bls.suite({ signatures: 'G1', scheme: 'basic', format: 'zcash' });

const { shares, commitments } = threshold.split(bls.ethereum, '', { threshold: 1, shares: 1 });
const partial = threshold.signShare(bls.ethereum, shares[0], message);
threshold.combine(bls.ethereum, [partial], { commitments, message });
// @ts-expect-error The suite is another curve's.
threshold.signShare(bn254.vrf.suite, shares[0], message);

const { publicPoint, proof } = schnorr.prove(G2.generator(), 5n, 'context');
// @ts-expect-error The base and the point are in different groups.
schnorr.verify(G1.generator(), publicPoint, 'context', proof);

const verdict = pop.check(G2.generator(), message, G1.generator());
if (!verdict.valid) verdict.reason.trim();
// @ts-expect-error Only a refusal has a reason.
verdict.reason.trim();

[message].map(basic.keyGen);
basic.keyGen(message, { salt: 'text', keyInfo: message });
// @ts-expect-error The option is called keyInfo.
basic.keyGen(message, { info: 'text' });

bn254.parse<{ key: bn254.Fr }>(bn254.stringify({ key: bn254.Fr.random() })).key.toHex();
