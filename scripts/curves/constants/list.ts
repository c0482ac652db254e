// The Rust that lists the curves.
import type { Description } from '../description.js';
import { file, rustNames } from './rust.js';

export function listSource(descriptions: readonly Description[]): string {
  const curves = descriptions.map(({ name }) => ({ name, ...rustNames(name) }));
  const sorted = curves.toSorted((a, b) => a.module.localeCompare(b.module));
  const items = curves.map(
    ({ name, module, type }) => `                ${module} ${type} "${name}",\n`,
  );
  return file('The curves.', [
    sorted.map(({ module }) => `pub mod ${module};\n`).join(''),
    sorted.map(({ module, type }) => `pub use ${module}::${type};\n`).join(''),
    `/// Invokes \`callback! { [module Type "name", …] arguments }\`, with the curves in the order of their ids.
#[macro_export]
macro_rules! with_curves {
    ($($callback:ident)::+ $(, $($arguments:tt)*)?) => {
        $($callback)::+! {
            [
${items.join('')}            ]
            $($($arguments)*)?
        }
    };
}
`,
  ]);
}
