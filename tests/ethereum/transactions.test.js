// Every transaction here is built and signed offline.
import { Common, Hardfork, Mainnet } from '@ethereumjs/common';
import { createEVM } from '@ethereumjs/evm';
import { createBlob4844Tx, createBlob4844TxFromSerializedNetworkWrapper } from '@ethereumjs/tx';
import { Transaction, Wallet } from 'ethers';
import * as ethereum from 'millerloop/ethereum';
import { BlobCells, Blobs, Secp256k1, TxEnvelopeEip4844 } from 'ox';
import * as ox0 from 'ox-0';
import * as viem from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { describe, expect, it } from 'vitest';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';
import { describeWithNative, hex, hexed, nativeKzg } from './support.js';

const { createSidecar, fromBlobs, toBlobs, versionedHash, wrapBlobTransaction } = ethereum;
const kzg = await ethereum.loadKzg();
const random = seededRandom('transactions');
const privateKey = hex(random.bytes(32));
const account = privateKeyToAccount(privateKey);
const data = random.bytes(130_000);
const blobs = toBlobs(data);
const fees = { maxFeePerGas: 30n, maxPriorityFeePerGas: 1n, maxFeePerBlobGas: 5n };
const fields = { chainId: 1, nonce: 7, to: account.address, ...fees };
const bytes = (text) => new Uint8Array(Buffer.from(text.slice(2), 'hex'));
const ethereumjsCommon = (hardfork) =>
  new Common({ chain: Mainnet, hardfork, customCrypto: { kzg: ethereum.forEthereumjs(kzg) } });

const signFor = ({ versionedHashes }) =>
  account.signTransaction({
    ...fields,
    gas: 21000n,
    blobVersionedHashes: versionedHashes.map(hex),
  });

/** Parses a network form with ethers, and has c-kzg check its sidecar. */
function expectAccepted(serialized, version) {
  const native = nativeKzg();
  const parsed = Transaction.from(hexed(serialized));
  expect(parsed.from).toBe(account.address);
  expect(parsed.blobWrapperVersion).toBe(version || null);
  expect(hex(fromBlobs(parsed.blobs.map((blob) => blob.data)))).toBe(hex(data));
  const [signed] = viem.fromRlp(`0x${hexed(serialized).slice(4)}`);
  expect(signed[10]).toEqual(parsed.blobs.map(({ commitment }) => hex(versionedHash(commitment))));
  for (const item of parsed.blobs) {
    const [blob, commitment, proof] = [item.data, item.commitment, item.proof].map(bytes);
    expect(proof).toHaveLength(version === 0 ? 48 : 128 * 48);
    const cells = native.computeCells(blob);
    const holds =
      version === 0
        ? native.verifyBlobKzgProof(blob, commitment, proof)
        : native.verifyCellKzgProofBatch(
            cells.map(() => commitment),
            [...cells.keys()],
            cells,
            cells.map((_, i) => proof.slice(48 * i, 48 * i + 48)),
          );
    expect(holds).toBe(true);
  }
}

describeWithNative('blob transactions that c-kzg accepts', () => {
  it('come from viem, and can be wrapped anew with cell proofs', async () => {
    const options = { blobs: viem.toBlobs({ data: hex(data) }), kzg: ethereum.forViem(kzg) };
    const signed = await account.signTransaction({ ...fields, gas: 21000n, ...options });
    expectAccepted(signed, 0);
    expectAccepted(wrapBlobTransaction(signed, createSidecar(kzg, blobs)), 1);
  });

  it.each([0, 1])('come from the helpers in version %i', async (version) => {
    const sidecar = createSidecar(kzg, blobs, { version });
    const wrapped = wrapBlobTransaction(await signFor(sidecar), sidecar);
    expectAccepted(wrapped, version);
    expect(Transaction.from(hex(wrapped)).serialized).toBe(hex(wrapped));
  });

  it.each([0, 1])('come from ethers in version %i', async (version) => {
    const signed = await new Wallet(privateKey).signTransaction({
      ...fields,
      type: 3,
      gasLimit: 21000n,
      kzg: ethereum.forEthers(kzg, { version }),
      blobWrapperVersion: version || undefined,
      blobs,
    });
    expectAccepted(signed, version);
  });

  it.each([
    [0, Hardfork.Cancun],
    [1, Hardfork.Osaka],
  ])('come from ethereumjs in version %i', (version, hardfork) => {
    const common = ethereumjsCommon(hardfork);
    const input = {
      ...fields,
      gasLimit: 21000n,
      blobs: hexed(blobs),
      networkWrapperVersion: version,
    };
    const signed = createBlob4844Tx(input, { common }).sign(bytes(privateKey));
    const wrapped = signed.serializeNetworkWrapper();
    expectAccepted(wrapped, version);

    const parse = (wire) => createBlob4844TxFromSerializedNetworkWrapper(wire, { common });
    expect(parse(wrapped).getSenderAddress().toString()).toBe(account.address.toLowerCase());
    wrapped.set(bytes(signed.kzgProofs[0]), wrapped.length - 48);
    expect(() => parse(wrapped)).toThrow(/cannot be verified/);
  });

  it('come from ox', () => {
    const options = { kzg: ethereum.forOx(kzg) };
    const list = Blobs.from(hex(data));
    const commitments = Blobs.toCommitments(list, options);
    const envelope = TxEnvelopeEip4844.from({
      ...fields,
      nonce: 7n,
      gas: 21000n,
      blobVersionedHashes: Blobs.commitmentsToVersionedHashes(commitments),
      sidecars: { blobs: list, commitments, cellProofs: Blobs.toCellProofs(list, options) },
    });
    const signature = Secp256k1.sign({
      payload: TxEnvelopeEip4844.getSignPayload(envelope),
      privateKey,
    });
    expectAccepted(TxEnvelopeEip4844.serialize(envelope, { signature }), 1);
  });
});

describe('adapters', () => {
  const upper = Array.from({ length: 64 }, (_, i) => 64 + i);

  it('let ox and ethereumjs recover and check cells', () => {
    const options = { kzg: ethereum.forOx(kzg) };
    const { cells, proofs } = BlobCells.fromBlob(hex(blobs[0]), options);
    expect(BlobCells.recover(upper, cells.slice(64), options)).toEqual({ cells, proofs });
    const commitments = [hex(kzg.blobToKzgCommitment(blobs[0]))];
    const claim = { ...options, commitments, cells: [cells[3]], proofs: [proofs[3]] };
    expect(BlobCells.verify({ ...claim, cellIndices: [3] })).toBe(true);
    expect(BlobCells.verify({ ...claim, cellIndices: [4] })).toBe(false);
    const { recoverCellsAndProofs } = ethereum.forEthereumjs(kzg);
    expect(recoverCellsAndProofs(upper, cells.slice(64))).toEqual([cells, proofs]);
  });

  it('let version 0 of ox, which viem installs, make sidecars', () => {
    const [sidecar] = ox0.Blobs.toSidecars([blobs[0]], { kzg: ox0.Kzg.from(ethereum.forOx(kzg)) });
    expect(kzg.verifyBlobKzgProof(blobs[0], sidecar.commitment, sidecar.proof)).toBe(true);
  });

  it("run ethereumjs's point evaluation precompile", async () => {
    const common = ethereumjsCommon(Hardfork.Cancun);
    const evm = await createEVM({ common });
    const precompile = evm.precompiles.get('0a'.padStart(40, '0'));
    const commitment = kzg.blobToKzgCommitment(blobs[0]);
    const z = new Uint8Array(32).fill(1);
    const [proof, y] = kzg.computeKzgProof(blobs[0], z);
    const errorFor = async (value) => {
      const input = Buffer.concat([versionedHash(commitment), z, value, commitment, proof]);
      const result = await precompile({ data: input, gasLimit: 50000n, common, _EVM: evm });
      return result.exceptionError?.error;
    };
    expect(await errorFor(y)).toBeUndefined();
    expect(await errorFor(z)).toMatch(/proof invalid/);
    expect(await errorFor(new Uint8Array(32).fill(255))).toMatch(/inputs invalid/);
  });

  it('notice a missing await', () => {
    for (const name of ['forViem', 'forEthers', 'forOx', 'forEthereumjs', 'createSidecar']) {
      expectError(() => ethereum[name](Promise.resolve(kzg)), 'INVALID_TYPE', /await.*a Promise/);
    }
  });
});

describe('toBlobs and fromBlobs', () => {
  const lengths = [1, 30, 31, 32, 126_975, 126_976, 126_977, 2 * 126_976];

  it.each(lengths)('pack %i bytes as viem does', (length) => {
    const input = random.bytes(length);
    expect(hexed(toBlobs(input))).toEqual(viem.toBlobs({ data: hex(input) }));
  });

  it.each([0, ...lengths, 7 * 126_976])('keep %i bytes of any kind', (length) => {
    for (const input of [0, 0x80, 0xff].map((fill) => new Uint8Array(length).fill(fill))) {
      expect(hex(fromBlobs(toBlobs(input)))).toBe(hex(input));
    }
  });

  it('refuse text, and blobs that were packed otherwise', () => {
    expectError(() => toBlobs('hello'), 'INVALID_TYPE', /utf8ToBytes/);
    expectError(() => fromBlobs([]), 'INVALID_ARGUMENT', /empty/);
    expectError(() => fromBlobs(blobs.slice(0, 1)), 'INVALID_ARGUMENT', /no end marker/);
    expectError(() => fromBlobs([...blobs, new Uint8Array(131072)]), 'INVALID_ARGUMENT', /no end/);
    expectError(
      () => fromBlobs([blobs[1].with(64, 1)]),
      'INVALID_ARGUMENT',
      /element 2 of blobs\[0]/,
    );
    expectError(() => fromBlobs([blobs[0].subarray(1)]), 'INVALID_LENGTH', /blobs\[0]/);
  });
});

describe('wrapBlobTransaction', async () => {
  const sidecar = createSidecar(kzg, blobs, { version: 0 });
  const signed = await signFor(sidecar);
  const wrap = (transaction, changes) => () =>
    wrapBlobTransaction(transaction, { ...sidecar, ...changes });

  it('refuses anything but a signed blob transaction', async () => {
    const unsigned = Transaction.from(signed).unsignedSerialized;
    expectError(wrap(unsigned), 'INVALID_ARGUMENT', /not signed/);
    const plain = await account.signTransaction({ chainId: 1, maxFeePerGas: 1n });
    expectError(wrap(plain), 'INVALID_ARGUMENT', /type 3/);
    for (let length = 4; length < signed.length; length += 2) {
      expectError(wrap(signed.slice(0, length)), 'INVALID_ARGUMENT', /cut off/);
    }
    expectError(wrap('0x03c0'), 'INVALID_ARGUMENT', /fields/);
  });

  it('refuses a sidecar that does not fit', () => {
    const commitments = sidecar.commitments.toReversed();
    expectError(wrap(signed, { commitments }), 'INVALID_ARGUMENT', /versioned hash 0/);
    expectError(wrap(signed, { version: 1 }), 'LENGTH_MISMATCH', /256 items/);
    expectError(wrap(signed, { blobs: blobs.slice(1) }), 'LENGTH_MISMATCH');
    const bad = [blobs[0], blobs[1].with(96, 255)];
    expectError(() => createSidecar(kzg, bad), 'NON_CANONICAL', /element 3 of blobs\[1]/);
  });

  it('refuses more blobs than EIP-7594 allows', async () => {
    const [many, commitments, versionedHashes] = ['blobs', 'commitments', 'versionedHashes'].map(
      (key) => Array(7).fill(sidecar[key][0]),
    );
    const proofs = Array(7 * 128).fill(sidecar.proofs[0]);
    const changes = { version: 1, blobs: many, commitments, proofs };
    expectError(wrap(await signFor({ versionedHashes }), changes), 'LIMIT_EXCEEDED', /at most 6/);
  });
});
