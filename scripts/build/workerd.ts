// workerd compiles no wasm at run time. Its export condition leads to these wrappers, which import
// the wasm files as modules and put them in place of the embedded builds.
import { join } from 'node:path';
import { build } from 'esbuild';
import { writeIfChanged } from './files.js';
import { CURVES, DEFAULT_BACKEND, FURTHER_MODULES, MODULES, targetName } from './targets.js';

async function curvesUsedBy(entryFile: string): Promise<string[]> {
  const options = { bundle: true, write: false, metafile: true, packages: 'external' } as const;
  const { metafile } = await build({ ...options, format: 'esm', entryPoints: [entryFile] });
  const inputs = Object.keys(metafile.inputs);
  return CURVES.filter((curve) => inputs.some((path) => path.endsWith(`/curves/${curve}.js`)));
}

export async function writeWorkerdEntries(dist: string, entries: Iterable<string>): Promise<void> {
  const write = (name: string, lines: string[]) =>
    writeIfChanged(join(dist, 'workerd', name), `${lines.join('\n')}\n`);
  const backend = DEFAULT_BACKEND;
  for (const curve of CURVES) {
    write(`${curve}.modules.js`, [
      ...MODULES.map(
        (module) =>
          `import ${module}Wasm from '../wasm/${targetName({ curve, module, backend })}.wasm';`,
      ),
      `import { ${['curve', ...FURTHER_MODULES].join(', ')} } from '../curves/${curve}.js';`,
      `curve.core.choose('${backend}', coreWasm);`,
      ...FURTHER_MODULES.map((module) => `${module}.choose('${backend}', ${module}Wasm);`),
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
