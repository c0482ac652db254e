// Ethereum's ciphersuite. Decoding includes the subgroup check for every contender.
import { G1, G2, bls, bytesToHex } from 'millerloop';
import type { Benchmark, Contender } from '../benchmark.js';

const { ethereum } = bls;
const DST = 'BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_POP_';
const BATCH_SIZE = 128;
const COMMITTEE_SIZE = 512;

interface Signed<Key, Signature> {
  publicKey: Key;
  message: Uint8Array;
  signature: Signature;
}
type Encoded = Signed<Uint8Array, Uint8Array>;

/** One library's calls. Each takes encoded inputs, and returns the work that is timed. */
interface Library {
  sign(secretKey: Uint8Array, message: Uint8Array): () => Uint8Array;
  verify(items: Encoded[], fromBytes: boolean): () => boolean;
  verifyBatch?(items: Encoded[], fromBytes: boolean): () => boolean;
  fastAggregateVerify(keys: Uint8Array[], message: Uint8Array, sum: Uint8Array): () => boolean;
}

/** The same calls on a library's own key and signature objects. */
interface Calls<Key, Signature> {
  key(bytes: Uint8Array): Key;
  signature(bytes: Uint8Array): Signature;
  sign: Library['sign'];
  verify(item: Signed<Key, Signature>): boolean;
  verifyBatch?(items: Signed<Key, Signature>[]): boolean;
  fastAggregateVerify(keys: Key[], message: Uint8Array, signature: Signature): boolean;
}

function library<Key, Signature>(calls: Calls<Key, Signature>): Library {
  const decode = ({ publicKey, message, signature }: Encoded) => ({
    publicKey: calls.key(publicKey),
    message,
    signature: calls.signature(signature),
  });
  const checking =
    (check: (items: Signed<Key, Signature>[]) => boolean): Library['verify'] =>
    (items, fromBytes) => {
      const decoded = items.map(decode);
      return () => check(fromBytes ? items.map(decode) : decoded);
    };
  return {
    sign: calls.sign,
    verify: checking((items) => items.every(calls.verify)),
    verifyBatch: calls.verifyBatch && checking(calls.verifyBatch),
    fastAggregateVerify(keys, message, sum) {
      const [points, signature] = [keys.map(calls.key), calls.signature(sum)];
      return () => calls.fastAggregateVerify(points, message, signature);
    },
  };
}

const millerloop = () =>
  library({
    key: (bytes) => G1.fromBytes(bytes),
    signature: (bytes) => G2.fromBytes(bytes),
    sign: (secretKey, message) => () => ethereum.sign(secretKey, message),
    verify: (item) => ethereum.verify(item.publicKey, item.message, item.signature),
    verifyBatch: ethereum.verifyBatch,
    fastAggregateVerify: ethereum.fastAggregateVerify,
  });

async function blsEthWasm(): Promise<Library> {
  const { default: herumi } = await import('bls-eth-wasm');
  await herumi.init(herumi.BLS12_381);
  herumi.verifyPublicKeyOrder(true);
  herumi.verifySignatureOrder(true);
  function read<T extends { deserialize(bytes: Uint8Array): void }>(value: T, bytes: Uint8Array) {
    value.deserialize(bytes);
    return value;
  }
  return library({
    key: (bytes) => read(new herumi.PublicKey(), bytes),
    signature: (bytes) => read(new herumi.Signature(), bytes),
    sign(secretKey, message) {
      const key = read(new herumi.SecretKey(), secretKey);
      return () => key.sign(message).serialize();
    },
    verify: (item) => item.publicKey.verify(item.signature, item.message),
    verifyBatch: (items) =>
      herumi.multiVerify(
        items.map((item) => item.publicKey),
        items.map((item) => item.signature),
        items.map((item) => item.message),
      ),
    fastAggregateVerify: (keys, message, sum) => sum.fastAggregateVerify(keys, message),
  });
}

async function noble(): Promise<Library> {
  const { bls12_381: curve } = await import('@noble/curves/bls12-381.js');
  const scheme = curve.longSignatures;
  const hash = (message: Uint8Array) => scheme.hash(message, DST);
  // Its `verifyBatch` checks one aggregate signature, which is another operation.
  return library({
    key: (bytes) => curve.G1.Point.fromBytes(bytes),
    signature: (bytes) => curve.G2.Point.fromBytes(bytes),
    sign: (secretKey, message) => () => scheme.sign(hash(message), secretKey).toBytes(),
    verify: (item) => scheme.verify(item.signature, hash(item.message), item.publicKey),
    fastAggregateVerify: (keys, message, sum) =>
      scheme.verify(sum, hash(message), scheme.aggregatePublicKeys(keys)),
  });
}

/** The part of @chainsafe/blst that is timed. It is optional, so its types may be missing. */
interface Blst {
  SecretKey: Decoder<{ sign(message: Uint8Array): { toBytes(): Uint8Array } }>;
  PublicKey: Decoder<object>;
  Signature: Decoder<object>;
  verify(message: Uint8Array, key: object, signature: object): boolean;
  fastAggregateVerify(message: Uint8Array, keys: object[], signature: object): boolean;
}
type Decoder<T> = { fromBytes(bytes: Uint8Array, validate?: boolean): T };

async function nativeBlst(): Promise<Library | undefined> {
  // A name in a variable keeps bundlers away from this native module.
  const name = '@chainsafe/blst';
  const blst: Blst | undefined = await import(/* @vite-ignore */ name).catch(() => undefined);
  if (!blst) return undefined;
  // Its batch check runs on every core, so it is left out.
  return library({
    key: (bytes) => blst.PublicKey.fromBytes(bytes, true),
    signature: (bytes) => blst.Signature.fromBytes(bytes, true),
    sign(secretKey, message) {
      const key = blst.SecretKey.fromBytes(secretKey);
      return () => key.sign(message).toBytes();
    },
    verify: (item) => blst.verify(item.message, item.publicKey, item.signature),
    fastAggregateVerify: (keys, message, sum) => blst.fastAggregateVerify(message, keys, sum),
  });
}

const bytesOf = (index: number) => Uint8Array.from({ length: 32 }, (_, i) => index >> (i % 9));
const keyOf = (index: number) => ethereum.keyGen(bytesOf(index));

function signed(count: number, messageOf = bytesOf): Encoded[] {
  return Array.from({ length: count }, (_, i) => {
    const [key, message] = [keyOf(i), messageOf(i)];
    return {
      publicKey: ethereum.getPublicKey(key),
      message,
      signature: ethereum.sign(key, message),
    };
  });
}

type Work = (() => Uint8Array | boolean) | undefined;

function result(output: Uint8Array | boolean): string {
  if (output === false) throw new Error('A valid signature was refused');
  return output === true ? 'valid' : bytesToHex(output);
}

function contenders(works: Record<string, Work>): Record<string, Contender> {
  const present = Object.entries(works).flatMap(([name, run]) => (run ? [{ name, run }] : []));
  return Object.fromEntries(present.map(({ name, run }) => [name, { run, result }]));
}

function benchmark<Input>(
  name: string,
  makeInput: () => Input,
  work: (library: Library, input: Input) => Work,
  singly?: (library: Library, input: Input) => Work,
): Benchmark {
  return {
    name: `bls12-381 BLS ${name}`,
    async setup() {
      const input = makeInput();
      const native = await nativeBlst();
      return {
        ours: contenders({ ours: work(millerloop(), input) }).ours,
        peers: contenders({
          'bls-eth-wasm': work(await blsEthWasm(), input),
          noble: work(await noble(), input),
        }),
        references: contenders({
          'ours, one by one': singly?.(millerloop(), input),
          'native blst': native && work(native, input),
        }),
      };
    },
  };
}

const batch = (name: string, makeItems: () => Encoded[], fromBytes: boolean) =>
  benchmark(
    `batch of ${BATCH_SIZE}${name}`,
    makeItems,
    (each, items) => each.verifyBatch?.(items, fromBytes),
    (each, items) => each.verify(items, fromBytes),
  );

const single = () => signed(1);
const onOneMessage = (count: number) => signed(count, () => bytesOf(1));

export default [
  benchmark(
    'sign',
    () => keyOf(1),
    (each, key) => each.sign(key, bytesOf(2)),
  ),
  benchmark('verify', single, (each, items) => each.verify(items, false)),
  benchmark('verify from bytes', single, (each, items) => each.verify(items, true)),
  batch('', () => signed(BATCH_SIZE), false),
  batch(' from bytes', () => signed(BATCH_SIZE), true),
  batch(' on one message', () => onOneMessage(BATCH_SIZE), false),
  benchmark(
    `multi-signature of ${COMMITTEE_SIZE}`,
    () => onOneMessage(COMMITTEE_SIZE),
    (each, items) =>
      each.fastAggregateVerify(
        items.map((item) => item.publicKey),
        items[0].message,
        ethereum.aggregate(items.map((item) => item.signature)),
      ),
  ),
] satisfies Benchmark[];
