// workerd compiles no wasm at run time. Its export condition leads to these wrappers, which import
// the wasm files as modules and put them in place of the embedded builds.
import { join } from 'node:path';
import { writeIfChanged } from './files.ts';
import { CURVES, DEFAULT_BACKEND, MODULES, targetName } from './targets.ts';

async function curvesUsedBy(entryFile) {
  const { build } = await import('esbuild');
  const options = { bundle: true, write: false, metafile: true, packages: 'external' };
  const { metafile } = await build({ ...options, format: 'esm', entryPoints: [entryFile] });
  const inputs = Object.keys(metafile.inputs);
  return CURVES.filter((curve) => inputs.some((path) => path.endsWith(`/curves/${curve}.js`)));
}

export async function writeWorkerdEntries(dist, entries) {
  const write = (name, lines) =>
    writeIfChanged(join(dist, 'workerd', name), `${lines.join('\n')}\n`);
  const backend = DEFAULT_BACKEND;
  for (const curve of CURVES) {
    write(`${curve}.modules.js`, [
      ...MODULES.map(
        (module) =>
          `import ${module}Wasm from '../wasm/${targetName({ curve, module, backend })}.wasm';`,
      ),
      `import { curve, proofs } from '../curves/${curve}.js';`,
      `curve.core.choose('${backend}', coreWasm);`,
      `proofs.choose('${backend}', proofsWasm);`,
    ]);
  }
  for (const entry of entries) {
    const curves = await curvesUsedBy(join(dist, entry));
    write(entry, [
      ...curves.map((curve) => `import './${curve}.modules.js';`),
      `export * from '../${entry}';`,
    ]);
  }
}
