// Builds ciphersuites: those that callers describe, Ethereum's, and our own protocols'.
import { readChoice, readMessage, readOptions, readText } from '../../core/arguments.js';
import { equalBytes } from '../../core/bytes.js';
import { MillerloopError } from '../../core/errors.js';
import { readDst } from '../../core/expand.js';
import { readHash } from '../../core/hashes.js';
import type { Curve } from '../../core/internal.js';
import type { CurveName, GroupName, HashOf } from '../../core/types.js';
import { judge, validity, verdictOf } from '../../core/verdict.js';
import { curveDst } from '../domains.js';
import { Ciphersuite, standardDsts } from './ciphersuite.js';
import { possessionCalls, publish, signingCalls } from './suite.js';
import type { Bls, BlsScheme, BlsSuite, BlsWithEthereum, EthereumSuite } from './types.js';

function createSuite<C extends CurveName>(curve: Curve<C>, value: unknown) {
  const options = readOptions(value, ['signatures', 'scheme', 'dst', 'popDst', 'hash', 'format']);
  const signatures = readChoice<GroupName>(options.signatures, 'signatures', ['G1', 'G2']);
  const scheme = readChoice<BlsScheme>(options.scheme, 'scheme', ['basic', 'aug', 'pop']);
  const hash = readHash(curve, options.hash).name as HashOf<C>;
  const format = readChoice(options.format, 'format', curve.pointFormats, curve.pointFormats[0]);

  const standard = standardDsts(curve, signatures, scheme, hash);
  const readTag = (name: 'dst' | 'popDst') =>
    options[name] === undefined
      ? readText(standard[name], name)
      : readDst(options[name], name).slice();
  const dst = readTag('dst');
  const suite = new Ciphersuite(curve, { signatures, scheme, dst, hash, encoding: { format } });

  if (scheme !== 'pop') {
    if (options.popDst === undefined) return publish(suite, signingCalls(suite));
    throw new MillerloopError('INVALID_ARGUMENT', 'popDst belongs to the "pop" scheme only');
  }
  if (options.dst !== undefined && options.popDst === undefined) {
    throw new MillerloopError('INVALID_ARGUMENT', 'a "pop" suite with its own dst needs a popDst');
  }
  const popDst = readTag('popDst');
  if (equalBytes(dst, popDst)) {
    throw new MillerloopError(
      'INVALID_ARGUMENT',
      'popDst must differ from dst, or a signature could pass as a proof of possession',
    );
  }
  return publish(suite, possessionCalls(suite, popDst));
}

function createEthereumSuite(curve: Curve<'bls12-381'>): EthereumSuite {
  const { dst, popDst } = standardDsts(curve, 'G2', 'pop');
  const suite = new Ciphersuite(curve, {
    signatures: 'G2',
    scheme: 'pop',
    dst,
    encoding: { compressed: true },
    // The consensus specification names version 04, and a stricter client would leave the chain.
    allowsCancellingKeys: true,
  });
  const calls = possessionCalls<'bls12-381', 'G2'>(suite, popDst);

  const ethFastAggregateCheck: EthereumSuite['ethFastAggregateCheck'] = (
    publicKeys,
    message,
    signature,
  ) => {
    if (suite.keys.readList(publicKeys, 'publicKeys').length > 0) {
      return calls.fastAggregateCheck(publicKeys, message, signature);
    }
    readMessage(message, 'message');
    return judge(() =>
      verdictOf(
        suite.readSignature(signature, 'signature').isIdentity(),
        'INVALID_SIGNATURE',
        'publicKeys is empty, so signature must be the point at infinity',
      ),
    );
  };

  return publish<'bls12-381', EthereumSuite>(suite, {
    ...calls,
    ethAggregatePublicKeys: calls.aggregatePublicKeys,
    ethFastAggregateVerify: validity(ethFastAggregateCheck),
    ethFastAggregateCheck,
  });
}

/** The `bls` object of a curve. */
export function createBls<C extends CurveName>(curve: Curve<C>): Bls<C> {
  const suite = (options: unknown) => createSuite(curve, options);
  return Object.freeze({ suite: suite as Bls<C>['suite'] });
}

/** The `bls` object of BLS12-381. */
export function createBlsWithEthereum(curve: Curve<'bls12-381'>): BlsWithEthereum {
  return Object.freeze({ ...createBls(curve), ethereum: createEthereumSuite(curve) });
}

/** The basic scheme with signatures in G1, under the DST of one of our protocols. */
export function protocolSuite<C extends CurveName>(
  curve: Curve<C>,
  purpose: string,
): { core: Ciphersuite<C>; suite: BlsSuite<C, 'G1'> } {
  const dst = curveDst(curve, purpose);
  const core = new Ciphersuite(curve, { signatures: 'G1', scheme: 'basic', dst });
  return { core, suite: publish(core, signingCalls<C, 'G1'>(core)) };
}
