import { MillerloopError, typeError } from './errors.js';
import { compileError } from './module.js';

/** Reads one item of the `module` option of `init`. */
export async function fetchModule(source: unknown): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== 'string' && !(source instanceof URL)) {
    throw typeError('module', 'a WebAssembly.Module or a URL', source);
  }
  let bytes: BufferSource;
  try {
    bytes = await readUrl(source);
  } catch (cause) {
    throw new MillerloopError('INVALID_MODULE', `module could not be read from ${source}`, {
      cause,
    });
  }
  if (!WebAssembly.validate(bytes)) {
    throw new MillerloopError('INVALID_MODULE', `${source} is not wasm that this engine can run`);
  }
  return WebAssembly.compile(bytes).catch((cause) => {
    throw compileError('limb64', cause);
  });
}

interface NodeGlobals {
  process?: { getBuiltinModule?(id: 'fs'): { readFileSync(url: URL): Uint8Array<ArrayBuffer> } };
}

async function readUrl(url: string | URL): Promise<BufferSource> {
  // Node's fetch refuses file URLs. An import of `fs` would trouble bundlers; this does not.
  const fs = (globalThis as NodeGlobals).process?.getBuiltinModule?.('fs');
  if (fs && String(url).startsWith('file:')) return fs.readFileSync(new URL(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response.arrayBuffer();
}
