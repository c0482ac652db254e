import { hex } from './curves.js';

/** One value of each format on a curve, with bytes as hex, to be frozen in known-answers.json. */
export function freshAnswers(
  { blind, bls, ibe, schnorr, threshold, tripartite, vrf, ...entry },
  message,
) {
  const suite = bls.suite({ signatures: 'G1', scheme: 'aug' });
  const secretKey = suite.keyGen();
  const { shares, commitments } = threshold.split(suite, secretKey, { threshold: 2, shares: 3 });
  const signer = blind.keyPair();
  const { state, request } = blind.request(message);
  const response = blind.sign(signer.secretKey, request);
  const proof = vrf.prove(secretKey, message);
  const peers = [tripartite.keyPair(), tripartite.keyPair()].map(({ publicKey }) => publicKey);
  const knowledge = (group) =>
    schnorr.prove(entry[group].generator(), entry.Fr.fromBytes(secretKey), message).proof;

  const answers = {
    secretKey,
    threshold: { shares: shares.slice(1), commitments, signature: suite.sign(secretKey, message) },
    blind: {
      ...signer,
      state,
      request,
      response,
      signature: blind.finish(signer.publicKey, state, response),
    },
    vrf: { proof, output: vrf.output(proof) },
    schnorr: { G1: knowledge('G1'), G2: knowledge('G2') },
    tripartite: {
      publicKey: tripartite.getPublicKey(secretKey),
      peers,
      sharedKey: tripartite.sharedKey(secretKey, ...peers, { info: message }),
    },
    ibe: {
      key: ibe.extract(secretKey, 'identity'),
      ciphertext: ibe.encrypt(ibe.suite.getPublicKey(secretKey), 'identity', message),
    },
  };
  return JSON.parse(
    JSON.stringify(answers, (_, value) => (value instanceof Uint8Array ? hex(value) : value)),
  );
}
