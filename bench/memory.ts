// No public call tells how much wasm memory the library holds, so this watches the engine instead.
const memories = new Map<string, WebAssembly.Memory>();

/** From now on, keeps the memory of each module's newest instance. */
export function watchWasmMemory(): void {
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, [compiled, imports]: [WebAssembly.Module, WebAssembly.Imports?]) {
      const instance = new Instance(compiled, imports);
      const [manifest] = WebAssembly.Module.customSections(compiled, 'millerloop');
      if (manifest) {
        const { curve, module } = JSON.parse(new TextDecoder().decode(manifest));
        memories.set(`${curve}.${module}`, instance.exports.memory as WebAssembly.Memory);
      }
      return instance;
    },
  });
}

/** The size of a module's memory, which is 0 until its first use. */
export const wasmBytes = (curve: string, module: string): number =>
  memories.get(`${curve}.${module}`)?.buffer.byteLength ?? 0;

export const memoryNote = (curve: string, module: string) => () =>
  `${Math.round(wasmBytes(curve, module) / 1e6)} MB of wasm memory`;
