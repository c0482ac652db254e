import { decodeEmbedded } from '../../js/core/embedded.ts';

/** The bytes that the package embeds for a curve's `core` module. */
export async function shippedWasm(curve, backend = curve.backend()) {
  const build = await import(`../../js/generated/${curve.name}/core.${backend}.js`);
  return Buffer.from(decodeEmbedded(build.default));
}
