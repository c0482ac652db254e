// Timelock encryption (Gailly, Melissaris and Romailler, "tlock"): an age file whose key is
// encrypted to a round number, so that the round's signature decrypts it.
import { Decrypter, Encrypter, Stanza } from 'age-encryption';
import { readInteger, readMessage } from '../core/arguments.js';
import { concatBytes, type Bytes } from '../core/bytes.js';
import { MillerloopError } from '../core/errors.js';
import { unlessInvalid } from '../core/verdict.js';
import { curve } from '../curves/bls12-381.js';
import { unwrapKey, wrapKey } from '../protocols/boneh-franklin.js';
import { readAgeFile, type TimelockTarget } from './age-file.js';
import { decryptFile, encryptToArmor } from './age-streams.js';
import { readChain, type Chain, type AnyChainInfo } from './chain.js';
import { invalidFile } from './invalid-file.js';
import { networkOf, roundMessage, type Network } from './network.js';
import { tlockHashes } from './tlock-hashes.js';

const FILE_KEY_SIZE = 16;

function timelockNetwork(chain: Chain): Network<'bls12-381'> {
  if (!chain.scheme.chained) return networkOf(curve, chain);
  throw new MillerloopError(
    'UNSUPPORTED',
    'info has a chained scheme, whose future messages are unknown: use a chain such as quicknet',
  );
}

function readStanzaBody({ suite }: Network<'bls12-381'>, body: Uint8Array) {
  const size = suite.keys.encodedSize();
  const u = unlessInvalid(() => suite.readKey(body.subarray(0, size), 'ciphertext'));
  if (!u || body.length !== size + 2 * FILE_KEY_SIZE) {
    throw invalidFile('has a damaged tlock stanza');
  }
  return { u, v: body.subarray(size, -FILE_KEY_SIZE), w: body.subarray(-FILE_KEY_SIZE) };
}

/** Encrypts to a round of an unchained BLS12-381 chain. The result is an armored age file. */
export async function timelockEncrypt(
  info: AnyChainInfo,
  round: number,
  plaintext: Uint8Array,
): Promise<string> {
  const chain = readChain(info);
  const { suite, key } = timelockNetwork(chain);
  const identity = roundMessage(chain, readInteger(round, 'round', 1));
  const message = readMessage(plaintext, 'plaintext');
  const secrets: Uint8Array[] = [];

  const encrypter = new Encrypter();
  encrypter.addRecipient({
    wrapFileKey(fileKey) {
      secrets.push(fileKey);
      const { u, v, w } = wrapKey(suite, tlockHashes, key, identity, fileKey);
      return [new Stanza(['tlock', `${round}`, chain.hash], concatBytes([suite.encode(u), v, w]))];
    },
  });
  try {
    return await encryptToArmor(encrypter, message);
  } finally {
    for (const secret of secrets) secret.fill(0);
  }
}

/**
 * The round and chain that a file claims. It reads the header alone, so the start of a file will
 * do. Only decryption shows that the claim is true, and that the file is whole.
 */
export function inspectTimelock(ciphertext: string | Uint8Array): TimelockTarget {
  const [{ round, chainHash }] = readAgeFile(ciphertext).locks;
  return { round, chainHash };
}

/**
 * Decrypts a file, armored or binary, with the signature of its round. The signature is verified
 * first, so it may come from an untrusted source.
 */
export async function timelockDecrypt(
  info: AnyChainInfo,
  signature: Bytes,
  ciphertext: string | Uint8Array,
): Promise<Uint8Array> {
  const chain = readChain(info);
  const network = timelockNetwork(chain);
  const { suite, key } = network;
  const file = readAgeFile(ciphertext);
  const { locks } = file;
  const lock = locks.find(({ chainHash }) => chainHash === chain.hash);
  if (!lock) {
    throw new MillerloopError(
      'WRONG_CHAIN',
      `ciphertext is locked to the chain ${locks[0].chainHash}, but info is for ${chain.hash}`,
    );
  }
  const point = suite.readSignature(signature, 'signature');
  if (!suite.verify(key, suite.hash(roundMessage(chain, lock.round)), point)) {
    throw new MillerloopError(
      'WRONG_ROUND',
      `ciphertext is locked to round ${lock.round}, but signature is not that round's`,
    );
  }

  let fileKey: Uint8Array | undefined;
  const decrypter = new Decrypter();
  decrypter.addIdentity({
    unwrapFileKey(stanzas) {
      const wrapped = readStanzaBody(network, stanzas[lock.index].body);
      fileKey = unwrapKey(suite, tlockHashes, point, wrapped);
      return fileKey ?? null;
    },
  });
  try {
    return await decryptFile(decrypter, file);
  } finally {
    fileKey?.fill(0);
  }
}
