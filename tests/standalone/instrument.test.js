// The constant-time test is only as good as its instrumentation, so each kind of leak is planted here.
import binaryen from 'binaryen';
import { expect, it } from 'vitest';
import { instrument } from '../security/instrument.js';

const SECRET = '(local.get $secret)';
const VECTOR = '(v128.const i64x2 1 2)';

function leaksOf(code) {
  const text = `(module (memory (export "memory") 1) (func (export "run") (param $secret i32) ${code}))`;
  const { bytes, sites, start } = instrument(Buffer.from(binaryen.parseText(text).emitBinary()));
  const [first, second] = [0, 1].map((secret) => {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
    exports.run(secret);
    return new Uint32Array(exports.memory.buffer, start, sites.length);
  });
  return sites.filter((_, i) => first[i] !== second[i]).map(({ kind }) => kind);
}

it.each([
  ['branch', `(if ${SECRET} (then (nop)))`],
  ['branch', `(block $out (br_if $out ${SECRET}))`],
  ['branch', `(block $out (block $in (br_table $in $out ${SECRET})))`],
  ['select', `(drop (select (i64.const 1) (i64.const 2) ${SECRET}))`],
  ['address', `(drop (i64.load ${SECRET}))`],
  ['address', `(f64.store ${SECRET} (f64.const 1))`],
  ['address', `(drop (v128.load ${SECRET}))`],
  ['address', `(drop (v128.load64_zero ${SECRET}))`],
  ['address', `(v128.store ${SECRET} ${VECTOR})`],
  ['address', `(v128.store64_lane 1 ${SECRET} ${VECTOR})`],
  ['bulk', `(memory.copy (i32.const 8) ${SECRET} (i32.const 4))`],
  ['bulk', `(memory.fill (i32.const 8) (i32.const 0) ${SECRET})`],
  ['arithmetic', `(drop (i64.div_u (i64.extend_i32_u ${SECRET}) (i64.const 3)))`],
  ['arithmetic', `(drop (f64.max (f64.convert_i32_s ${SECRET}) (f64.const 3)))`],
])('finds the %s in %s', (kind, code) => {
  expect(leaksOf(code)).toEqual([kind]);
});

it('finds nothing in masking, nor in storing a secret at a fixed address', () => {
  expect(leaksOf(`(i32.store (i32.const 8) (i32.and ${SECRET} (i32.const 7)))`)).toEqual([]);
});
