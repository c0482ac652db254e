// The Rust that lists the curves.
import type { Description } from '../description.js';
import { file, rustNames } from './rust.js';

export function listSource(descriptions: readonly Description[]): string {
  const curves = descriptions.map(({ name }) => ({ name, ...rustNames(name) }));
  const sorted = curves.toSorted((a, b) => a.module.localeCompare(b.module));
  const calls = curves.map(
    ({ name, module, type }) =>
      `        $callback! { ${module}, ${type}, "${name}", $($arguments)* }\n`,
  );
  return file('The curves.', [
    sorted.map(({ module }) => `pub mod ${module};\n`).join(''),
    sorted.map(({ module, type }) => `pub use ${module}::${type};\n`).join(''),
    `/// Invokes \`callback! { module, Type, "name", arguments }\` for each curve, in the order of their ids.
#[macro_export]
macro_rules! for_each_curve {
    ($callback:path $(, $($arguments:tt)*)?) => {
        $crate::for_each_curve! { @ $callback, $($($arguments)*)? }
    };
    (@ $callback:path, $($arguments:tt)*) => {
${calls.join('')}    };
}
`,
  ]);
}
