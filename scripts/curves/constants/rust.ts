// Rust source text for constants.
import type { Element, Field } from '../math/field.js';
import { abs, wordCount } from '../math/integer.js';
import type { Lattice } from '../math/lattice.js';

const indent = (text: string) => text.replaceAll(/^(?=.)/gm, '    ');

export const integer = (value: bigint): string =>
  `&hex::<${wordCount(value)}>("${value.toString(16)}")`;

/** The words of the lowest coefficient come first, so the big-endian text has it last. */
function words(field: Field, value: Element): string {
  const text = value.map((coefficient) => coefficient.toString(16).padStart(16 * field.words, '0'));
  return `hex::<${field.words * field.degree}>("${text.toReversed().join('')}")`;
}

export const element = (field: Field, value: Element): string => `&${words(field, value)}`;

export const array = (entries: readonly string[]): string =>
  entries.length === 0 ? '[]' : `[\n${entries.map((entry) => `${indent(entry)},\n`).join('')}]`;

/** One slice with the words of every value in turn. */
export const packed = (field: Field, values: readonly Element[]): string =>
  values.length === 0
    ? '&[]'
    : `${array(values.map((value) => words(field, value)))}.as_flattened()`;

export const elements = (field: Field, values: readonly Element[]): string =>
  array(values.map((value) => element(field, value)));

export function struct(name: string, fields: Readonly<Record<string, string | number>>): string {
  const lines = Object.entries(fields).map(([key, value]) => `${indent(`${key}: ${value}`)},\n`);
  return `${name} {\n${lines.join('')}}`;
}

export function lattice({ basis, rounding, bits }: Lattice): string {
  const signed = (value: bigint) =>
    `Signed { negative: ${value < 0n}, words: ${integer(abs(value))} }`;
  const vector = (values: readonly bigint[]) => `&${array(values.map(signed))}`;
  return struct('Lattice', {
    basis: `&${array(basis.map(vector))}`,
    rounding: vector(rounding),
    bits,
  });
}

export const WORDS = "&'static [u64]";

export const constant = (name: string, type: string, value: string | number | bigint): string =>
  `const ${name}: ${type} = ${value};`;

/** A type with no values but one, which constants hang on. */
export const marker = (doc: string, declaration: string): string =>
  `/// ${doc}\n#[derive(Clone, Copy)]\npub struct ${declaration};\n`;

export const impl = (header: string, items: readonly string[]): string =>
  `#[rustfmt::skip]\n${header} {\n${indent(items.join('\n'))}\n}\n`;

export const GENERATED =
  'Written by `npm run curves` from scripts/curves/descriptions. Do not edit.';

export const file = (doc: string, items: readonly string[]): string =>
  [`//! ${doc}\n//!\n//! ${GENERATED}\n`, ...items].join('\n');

/** The names of a curve's module and type, such as `bn254` and `Bn254`. */
export function rustNames(name: string): { module: string; type: string } {
  const module = name.replaceAll('-', '_');
  return { module, type: capitalize(module) };
}

export const capitalize = (word: string): string => word[0].toUpperCase() + word.slice(1);
