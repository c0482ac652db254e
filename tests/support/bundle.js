import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** The source files that end up in a bundle which uses these comma-separated names of an entry. */
export async function bundledFiles(entry, names) {
  const { metafile } = await build({
    stdin: {
      contents: `import { ${names} } from './${entry}.ts'; console.log(${names});`,
      resolveDir: fileURLToPath(new URL('../../js', import.meta.url)),
    },
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  return Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
}
