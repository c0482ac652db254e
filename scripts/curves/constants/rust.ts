// Rust source text for constants.
import { abs, wordCount } from './integer.mjs';

const digits = (value, words) => value.toString(16).padStart(16 * words, '0');
const indent = (text) => text.replaceAll(/^/gm, '    ');

export const integer = (value) => `&hex::<${wordCount(value)}>("${value.toString(16)}")`;

/** The words of c0 and then those of c1, so the big-endian text has c1 first. */
function words(field, value) {
  const text = field.coefficients(value).map((coefficient) => digits(coefficient, field.words));
  return `hex::<${field.words * field.degree}>("${text.toReversed().join('')}")`;
}

export const element = (field, value) => `&${words(field, value)}`;

export const array = (entries) =>
  entries.length === 0 ? '[]' : `[\n${entries.map((entry) => `${indent(entry)},\n`).join('')}]`;

/** One slice with the words of every value in turn. */
export const packed = (field, values) =>
  values.length === 0
    ? '&[]'
    : `${array(values.map((value) => words(field, value)))}.as_flattened()`;

export const elements = (field, values) => array(values.map((value) => element(field, value)));

export function struct(name, fields) {
  const lines = Object.entries(fields).map(([key, value]) => `${indent(`${key}: ${value}`)},\n`);
  return `${name} {\n${lines.join('')}}`;
}

export function lattice({ basis, rounding, bits }) {
  const signed = (value) => `Signed { negative: ${value < 0n}, words: ${integer(abs(value))} }`;
  const vector = (values) => `&${array(values.map(signed))}`;
  return struct('Lattice', {
    basis: `&${array(basis.map(vector))}`,
    rounding: vector(rounding),
    bits,
  });
}

export const constant = (doc, name, type, value) =>
  `/// ${doc}\n#[rustfmt::skip]\npub const ${name}: ${type} = ${value};\n`;

export function file(imports, items) {
  const header =
    '//! Written by `node scripts/constants/generate.mjs`, which derives and checks every value.\n';
  return [
    header,
    'use millerloop_field::hex;\n',
    imports.map((path) => `use ${path};\n`).join(''),
    ...items,
  ].join('\n');
}
