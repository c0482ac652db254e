import { Common, Hardfork, Mainnet } from '@ethereumjs/common';
import { createEVM } from '@ethereumjs/evm';
import { createAddressFromBigInt } from '@ethereumjs/util';
import { G1, G2, bytesToHex, hexToBytes } from 'millerloop';
import * as bn254Curve from 'millerloop/bn254';
import { bls12381, bn254, forEthereumjs } from 'millerloop/evm';
import { describe, expect, it, vi } from 'vitest';
import { expectError } from '../support/errors.js';
import { seededRandom } from '../support/random.js';
import { describeVectors, vectorJson } from '../support/vectors.js';

const EVM = { format: 'evm' };
const common = new Common({ chain: Mainnet, hardfork: Hardfork.Prague });
const word = (value, bytes = 32) => value.toString(16).padStart(2 * bytes, '0');

/** Calls precompiles inside @ethereumjs/evm. A failed call gives `null`. */
async function evmWith(options) {
  const evm = await createEVM(options);
  return async (address, input) => {
    const to = createAddressFromBigInt(BigInt(address));
    const { execResult } = await evm.runCall({ to, data: hexToBytes(input), gasLimit: 10n ** 8n });
    return execResult.exceptionError ? null : bytesToHex(execResult.returnValue);
  };
}

// The address, our function, the EVM's slot for it, and the vector files.
const PRECOMPILES = [
  [0x06, bn254.add, 'bn254.add', ['eip196-197/bn256Add']],
  [0x07, bn254.mul, 'bn254.mul', ['eip196-197/bn256ScalarMul']],
  [0x08, bn254.pairingCheck, 'bn254.pairing', ['eip196-197/bn256Pairing']],
  [0x0b, bls12381.addG1, 'bls.addG1', ['eip2537/add_G1_bls']],
  [0x0c, bls12381.msmG1, 'bls.msmG1', ['eip2537/mul_G1_bls', 'eip2537/msm_G1_bls']],
  [0x0d, bls12381.addG2, 'bls.addG2', ['eip2537/add_G2_bls']],
  [0x0e, bls12381.msmG2, 'bls.msmG2', ['eip2537/mul_G2_bls', 'eip2537/msm_G2_bls']],
  [0x0f, bls12381.pairingCheck, 'bls.pairingCheck', ['eip2537/pairing_check_bls']],
  [0x10, bls12381.mapFpToG1, 'bls.mapFPtoG1', ['eip2537/map_fp_to_G1_bls']],
  [0x11, bls12381.mapFp2ToG2, 'bls.mapFP2toG2', ['eip2537/map_fp2_to_G2_bls']],
];

describeVectors('the vectors of EIP-196, EIP-197 and EIP-2537', () => {
  const suites = PRECOMPILES.map(([address, precompile, slot, files]) => ({
    address,
    precompile,
    slot,
    successes: files.flatMap((file) =>
      vectorJson(`${file.replace('msm_G2_bls', 'blsG2MultiExp')}.json`),
    ),
    failures: files.flatMap((file) => vectorJson(`${file.replace('/', '/fail-')}.json`)),
  }));

  it('are all here', () => {
    const count = (kind) => suites.flatMap((suite) => suite[kind]).length;
    expect([count('successes'), count('failures')]).toEqual([49 + 381, 4 + 81]);
  });

  describe.each(suites)('$slot', ({ address, precompile, slot, successes, failures }) => {
    it('succeeds inside the EVM', async () => {
      const options = forEthereumjs({ common });
      const [object, method] = slot.split('.');
      expect(options[object][method]).toBe(precompile);
      const spy = vi.spyOn(options[object], method);
      const call = await evmWith(options);
      for (const { Name, Input, Expected } of successes) {
        expect(await call(address, Input), Name).toBe(Expected);
      }
      expect(spy).toHaveBeenCalledTimes(successes.length);
    });

    it('fails, alone and inside the EVM', async () => {
      const call = await evmWith(forEthereumjs({ common }));
      for (const { Name, Input } of failures) {
        const code = expect.stringMatching(/^(INVALID_LENGTH|NO[NT]_\w+)$/);
        expect(() => precompile(Input), Name).toThrow(expect.objectContaining({ code }));
        expect(await call(address, Input), Name).toBeNull();
      }
    });
  });
});

describe('without vectors', () => {
  it("agrees with the EVM's own precompiles, on valid and on damaged input", async () => {
    const random = seededRandom('precompiles');
    const [ours, theirs] = [await evmWith(forEthereumjs({ common })), await evmWith({ common })];
    const multiple = (Group) => Group.generator().mul(1n + random.below(2n ** 64n));
    const point = (Group) => multiple(Group).toHex(EVM);
    const scalar = () => bytesToHex(random.bytes(32));
    const element = () => word(random.below(2n ** 380n), 64);
    const pairs = (curve) => {
      const [p, q] = [multiple(curve.G1), multiple(curve.G2)];
      return [p, q, p.neg(), q].map((each) => each.toHex(EVM)).join('');
    };
    const inputs = [
      point(bn254Curve.G1) + point(bn254Curve.G1),
      point(bn254Curve.G1) + scalar(),
      pairs(bn254Curve),
      ...[G1, G2].flatMap((G) => [point(G) + point(G), point(G) + scalar() + point(G) + scalar()]),
      pairs({ G1, G2 }),
      element(),
      element() + element(),
    ];
    for (const [i, [address]] of PRECOMPILES.entries()) {
      expect(await ours(address, inputs[i])).not.toBeNull();
      for (let round = 0; round < 4; round++) {
        const bytes = hexToBytes(inputs[i]);
        if (round > 0) bytes[random.int(bytes.length)] ^= 1 << random.int(8);
        const input = bytesToHex(bytes);
        expect(await ours(address, input), input).toBe(await theirs(address, input));
      }
    }
  });

  it('pads and cuts the input of EIP-196', () => {
    const generator = word(1) + word(2);
    expect(bytesToHex(bn254.add(generator))).toBe(generator);
    expect(bytesToHex(bn254.mul(`${generator}${word(1)}ffff`))).toBe(generator);
    expect(bytesToHex(bn254.mul(generator))).toBe(word(0, 64));
  });

  it('takes no pairs as true on BN254, and as an error on BLS12-381', () => {
    expect(bytesToHex(bn254.pairingCheck(''))).toBe(word(1));
    expectError(() => bls12381.pairingCheck(''), 'INVALID_LENGTH', /positive multiple of 384/);
  });

  it('drops a pair with the identity, and still counts the others', () => {
    const q = G2.generator().toHex(EVM);
    const input = G1.identity().toHex(EVM) + q + G1.generator().toHex(EVM) + q;
    expect(bytesToHex(bls12381.pairingCheck(input))).toBe(word(0));
  });

  it('adds a point of order three, but does not multiply it', () => {
    const point = word(0, 64) + word(2, 64);
    const twice = bytesToHex(bls12381.addG1(point + point));
    expect(twice).not.toBe(word(0, 128));
    expect(bytesToHex(bls12381.addG1(twice + point))).toBe(word(0, 128));
    expectError(() => bls12381.msmG1(point + word(0)), 'NOT_IN_SUBGROUP', /point 0 of input/);
  });

  it('reads no flag bits', () => {
    const flagged = `40${word(0, 127)}`;
    expectError(() => bls12381.addG1(word(0, 128) + flagged), 'NON_CANONICAL', /point 1 of input/);
    expectError(() => bn254.add(flagged), 'NON_CANONICAL');
  });

  it('throws on a wrong type', () => {
    for (const [, precompile] of PRECOMPILES) expectError(() => precompile([1]), 'INVALID_TYPE');
  });
});
