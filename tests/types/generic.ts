// A scheme that is written once for all curves, with no cast. tests/package/node.test.js also compiles
// and runs it as a user would, against the packed package.
import type {
  Curve,
  CurveName,
  FrOf,
  GTOf,
  PairOf,
  Point,
  PointEncoding,
  ScalarsOf,
} from 'millerloop';
import * as bls12_377 from 'millerloop/bls12-377';
import * as bls12_381 from 'millerloop/bls12-381';
import * as bls24_509 from 'millerloop/bls24-509';
import * as bn254 from 'millerloop/bn254';
import * as bw6_761 from 'millerloop/bw6-761';

interface KeyPair<C extends CurveName> {
  secretKey: FrOf<C>;
  publicKey: Point<C, 'G2'>;
}

/** Boneh and Boyen's short signatures: the generator over the key plus the message. */
function shortSignatures<C extends CurveName>({ Fr, G1, G2, GT, pairing }: Curve<C>) {
  return {
    keyPair(): KeyPair<C> {
      const secretKey = Fr.random();
      return { secretKey, publicKey: G2.generator().mul(secretKey).prepare() };
    },
    sign: (key: FrOf<C>, message: bigint): Point<C, 'G1'> =>
      G1.generator().mul(key.add(message).inv()),
    verify(key: Point<C, 'G2'>, message: bigint, signature: Point<C, 'G1'>): boolean {
      const value: GTOf<C> = pairing(signature, key.add(G2.generator().mul(message)));
      return value.equals(GT.generator());
    },
  };
}

function works<C extends CurveName>(curve: Curve<C>): boolean {
  const { G1, G2, bls, kzg, threshold } = curve;
  const scheme = shortSignatures(curve);
  const { secretKey, publicKey } = scheme.keyPair();
  const encoding: PointEncoding<C> = { format: 'arkworks' };
  const signature = G1.fromBytes(scheme.sign(secretKey, 7n).toBytes(encoding), encoding);

  const hashed = G1.hashToCurve(Uint8Array.of(1), 'tag', { hash: 'sha256' });
  const pairs: PairOf<C>[] = [
    [hashed, publicKey],
    [G1.msm([hashed], [secretKey.neg()]), G2.fromAffine(G2.generator().toAffine())],
  ];

  const suite = bls.suite({ signatures: 'G1', scheme: 'basic' });
  const { shares, commitments } = threshold.split(suite, suite.keyGen(), {
    threshold: 2,
    shares: 3,
  });
  const polynomial: ScalarsOf<C> = [1, 2n, secretKey];
  const setup = kzg.Setup.insecureFromSecret(5, 3);
  const { value, proof } = kzg.open(setup, polynomial, 9);
  return (
    scheme.verify(publicKey, 7n, signature) &&
    !scheme.verify(publicKey, 8n, signature) &&
    curve.pairingCheck(pairs) &&
    threshold.verifyShare(suite, shares[0], commitments) &&
    kzg.verify(setup, kzg.commit(setup, polynomial), 9, value, proof)
  );
}

export const results = [
  works(bls12_381),
  works(bn254),
  works(bls12_377),
  works(bw6_761),
  works(bls24_509),
];

export function mixUps(): void {
  const { secretKey } = shortSignatures(bn254).keyPair();
  // @ts-expect-error the curve is inferred, so its values stay apart from another's
  shortSignatures(bls24_509).sign(secretKey, 1n);
  // @ts-expect-error only the 192-bit curve has this hash
  bn254.G1.hashToCurve(Uint8Array.of(), 'tag', { hash: 'sha384' });
}
