// wasm-bindgen's glue, and its declarations. The glue keeps its instance in a variable, while the
// library must replace an instance after a trap. So the glue becomes the body of a function.
import { Stop } from '../run.js';

/** What wasm-bindgen generates beside a module, for its `bundler` target. */
export interface Bindings {
  readonly glue: string;
  readonly declarations: string;
}

/** The name that wasm-bindgen is given for its files. A module imports from the glue's. */
export const OUT_NAME = 'module';
export const GLUE_FILE = `${OUT_NAME}_bg.js`;

const withoutComments = (glue: string) => glue.replaceAll(/^\/\*\*$.*?\*\/\n/gms, '');

/** Two of the glue's phrases each cost a tenth of a small call. What replaces them means the same. */
function quicken(glue: string): string {
  return glue
    .replaceAll(
      'getArrayU8FromWasm0(ret[0], ret[1]).slice()',
      'getUint8ArrayMemory0().slice(ret[0] >>> 0, (ret[0] >>> 0) + ret[1])',
    )
    .replaceAll('cachedUint8ArrayMemory0.byteLength', 'cachedUint8ArrayMemory0.length');
}

/** The source of a `Glue`, as js/core/instance.ts declares it. */
export function wrapGlue(name: string, glue: string): string {
  const body = quicken(withoutComments(glue))
    .replace(/^export (?=function __wbg_set_wasm\()/m, '')
    .replaceAll(/^export function (\w+)(\(.*?^\})/gms, (_, each: string, rest: string) => {
      return `${each.startsWith('__') ? 'imports' : 'functions'}.${each} = function ${rest};`;
    });
  const [stray] = body.match(/^(export|import) .*/m) ?? [];
  if (stray) throw new Stop(`The glue may hold only functions, but has: ${stray}`);
  return `function instantiate(module) {
const imports = {};
const functions = {};
${body}
const { exports } = new WebAssembly.Instance(module, { './${GLUE_FILE}': imports });
__wbg_set_wasm(exports);
exports.__wbindgen_start?.();
return { functions, memory: exports.memory };
}

export const ${name}Glue = { name: '${name}', instantiate };
`;
}

/** Whether `whole` is `part` with lines added. */
function isWithin(part: string, whole: string): boolean {
  const lines = whole.split('\n');
  let next = 0;
  return part.split('\n').every((line) => (next = lines.indexOf(line, next) + 1) > 0);
}

/** The bindings of one build. */
export interface Candidate extends Bindings {
  readonly name: string;
  /** Whether the build is from the present sources. */
  readonly isCurrent: boolean;
}

/**
 * The bindings that serve all these builds of one module. Builds differ only in that some curves
 * have more exports, so the longest glue has all that any of them needs.
 */
export function sharedBindings(builds: readonly Candidate[]): Candidate | undefined {
  const [longest, ...others] = builds
    .map((build) => ({ build, code: withoutComments(build.glue) }))
    .toSorted((a, b) => b.code.length - a.code.length || +b.build.isCurrent - +a.build.isCurrent);
  const misfit = others.find(({ code }) => !isWithin(code, longest.code));
  if (!misfit) return longest?.build;
  throw new Stop(
    `The glue of ${longest.build.name} does not serve ${misfit.build.name}. Build both anew.`,
  );
}
