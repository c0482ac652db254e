// Rewrites the tables of docs/lab.md with the counts of the current build.
// Run `npm run build`, and then `npx tsx scripts/lab-tables.mjs`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as lab from '../js/lab.ts';
import { root } from './run.ts';

const CURVES = Object.keys(lab.SEEDS);
const PHASES = ['millerLoop', 'finalExponentiation'];

const number = (count) => count.toLocaleString('en');
const saving = (before, after) => `${Math.round(100 * (1 - after / before))}%`;
const cell = (m, r, i) =>
  [`${number(m)} M`, r && `${number(r)} R`, i && `${i} I`].filter(Boolean).join(' + ');
const show = (counts) => cell(counts.multiplications, counts.reductions, counts.inversions);

function total({ millerLoop, finalExponentiation }) {
  const sums = Object.keys(millerLoop).map((key) => [
    key,
    millerLoop[key] + finalExponentiation[key],
  ]);
  return Object.fromEntries(sums);
}

const cells = (phases) => [...PHASES.map((phase) => phases[phase]), total(phases)].map(show);

function published({ source, multiplications, reductions }) {
  const phases = PHASES.map((phase) => [
    phase,
    { multiplications: multiplications[phase], reductions: reductions?.[phase] },
  ]);
  return ['', source, ...cells(Object.fromEntries(phases))];
}

const tables = {
  variants: [
    ['Variant', 'Miller loop', 'Final exponentiation', 'Total'],
    ...lab.VARIANTS.map((variant) => [`\`${variant}\``, ...cells(lab.countVariant(variant))]),
  ],
  curves: [
    ['Curve', 'Counts of', 'Miller loop', 'Final exponentiation', 'Total'],
    ...CURVES.flatMap((curve) => [
      [curve, 'millerloop', ...cells(lab.countCurve(curve))],
      ...lab.PUBLISHED_COUNTS.filter((paper) => paper.curve === curve).map(published),
    ]),
  ],
  lazy: [
    ['Pairing on', 'Reducing every product', 'Lazy', 'Saved'],
    ...CURVES.map((curve) => {
      const { eagerReductions: eager, reductions: lazy } = total(lab.countCurve(curve));
      return [curve, `${number(eager)} R`, `${number(lazy)} R`, saving(eager, lazy)];
    }),
  ],
  squaring: [
    ['Power by the seed of', 'Cyclotomic squarings', 'Compressed where it pays', 'M saved'],
    ...[
      ...CURVES.map((curve) => [curve, curve, lab.SEEDS[curve]]),
      ["Aranha et al., in BN254's GT", 'bn254', -(2n ** 62n + 2n ** 55n + 1n)],
    ].map(([name, curve, seed]) => {
      const { plain, compressed } = lab.countPower(curve, seed);
      const saved = saving(plain.multiplications, compressed.multiplications);
      return [name, show(plain), show(compressed), saved];
    }),
  ],
  split: [
    [
      'Parts',
      'Delayed squaring',
      'Bits in each part, from the top',
      'Predicted',
      'Aranha et al., measured',
    ],
    ...[2, 4, 8].flatMap((count) =>
      [false, true].map((delayedSquaring) => {
        const plan = lab.planSplit({ parts: count, delayedSquaring });
        const widths = plan.parts.map(({ low, high }) => high - low).toReversed();
        const speedUps = [plan.predictedSpeedUp, plan.publishedSpeedUp].map(
          (x) => `${x.toFixed(2)}×`,
        );
        return [count, delayedSquaring ? 'yes' : 'no', widths.join(', '), ...speedUps];
      }),
    ),
  ],
};

const path = join(root, 'docs', 'lab.md');
let page = readFileSync(path, 'utf8');
for (const [name, [head, ...rows]] of Object.entries(tables)) {
  const marked = new RegExp(`(<!-- table: ${name} -->\n)\n?(\\|.*\n)*\n*`);
  if (!marked.test(page)) throw new Error(`docs/lab.md has no place for the table "${name}"`);
  const lines = [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`);
  page = page.replace(marked, `$1\n${lines.join('')}\n`);
}
writeFileSync(path, page);
