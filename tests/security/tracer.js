// Runs an instrumented module. This needs nothing of Node, so that a browser can run it too.
import { OPERATIONS, VARIABLE_TIME, freshCurve } from './operations.js';

export function createTracer(parameters, { bytes, start, siteCount }) {
  const module = new WebAssembly.Module(bytes);

  // Each secret starts from a fresh instance, so that the heap's history is the same for all.
  function trace(operation, secret) {
    const curve = freshCurve(parameters, module);
    const hashes = () => new Uint32Array(curve.core.instance.memory.buffer, start, siteCount);
    const call = operation(curve, curve.Fr.from(secret));
    hashes().fill(0);
    call();
    if (hashes().every((hash) => hash === 0)) throw new Error('Nothing was traced');
    return hashes().slice();
  }

  return {
    /** The indices of the sites whose hash is not the same for all `secrets`. */
    leaks(name, secrets) {
      const operation = OPERATIONS[name] ?? VARIABLE_TIME[name];
      const [first, ...others] = secrets.map((secret) => trace(operation, secret));
      return [...first.keys()].filter((i) => others.some((other) => other[i] !== first[i]));
    },

    /** A value that depends on most of the module. */
    sample(k) {
      const { G1, G2, pairing } = freshCurve(parameters, module);
      return pairing(G1.hashToCurve(new Uint8Array(), 'tag'), G2.generator().mul(k)).toHex();
    },
  };
}
