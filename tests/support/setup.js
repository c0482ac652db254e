// Runs before every test file of a backend's project.
import { CURVE_NAMES } from '../../js/curves/list.ts';

// This does what `init({ backend })` does, but compiles only what a test goes on to use. So a test
// of one curve runs after a build of that curve alone.
const backend = process.env.MILLERLOOP_BACKEND;
for (const name of CURVE_NAMES) {
  const { curve, proofs } = await import(`../../js/curves/${name}.ts`);
  for (const module of [curve.core, proofs]) {
    const build = await import(`../../js/generated/${name}/${module.name}.${backend}.js`);
    module.choose(backend, build.default);
  }
}
