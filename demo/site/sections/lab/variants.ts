import type { Phases, Variant } from 'millerloop/lab';
import { barChart } from '../../ui/charts.js';
import { button, choice, hint } from '../../ui/controls.js';
import { html } from '../../ui/dom.js';
import { formatCount, formatTime } from '../../ui/format.js';
import { panel, stage } from '../../ui/stage.js';
import type { Connection } from '../../worker/connection.js';
import type * as tasks from './tasks.js';

const NAMES: Record<Variant, string> = {
  weil: 'Weil',
  tate: 'Tate',
  'twisted-ate': 'Twisted ate (eta)',
  ate: 'Ate',
  'optimal-ate': 'Optimal ate',
  library: 'Optimal ate, tuned',
  'alpha-weil': 'α-Weil',
  'beta-weil': 'β-Weil',
  'compressed-tate': 'Compressed Tate',
  'compressed-eta': 'Compressed eta',
};

const MEASURES = { time: 'Time', multiplications: 'Multiplications', reductions: 'Reductions' };

const state = { measure: 'time' as keyof typeof MEASURES };

const CODE = `
import { G1, G2 } from 'millerloop/bn254';
import { countVariant, pair } from 'millerloop/lab';

const [P, Q] = [G1.generator(), G2.generator()];
const weil = pair('weil', P.mul(6n), Q);
console.log(weil.equals(pair('weil', P, Q).pow(6n))); // true

const cost = (name) => countVariant(name).millerLoop.reductions;
console.log(cost('optimal-ate') < cost('tate')); // true`;

function curveRows(curves: ReturnType<typeof tasks.countCurves>) {
  const line = (name: string, kind: string, counts: (number | undefined)[]) =>
    html(
      'tr',
      { class: kind },
      html('th', { scope: 'row' }, name),
      ...counts.map((count) => html('td', {}, count === undefined ? '–' : formatCount(count))),
    );
  return curves.flatMap(({ curve, multiplications, reductions, papers }) => [
    line(curve.toUpperCase(), '', [multiplications, reductions]),
    ...papers.map((paper) =>
      line(paper.source, 'paper', [paper.multiplications, paper.reductions]),
    ),
  ]);
}

export function variantsStage(worker: Connection<typeof tasks>, signal: AbortSignal): HTMLElement {
  const chart = barChart('The cost of each pairing, in its two halves', signal);
  const curves = html('tbody');
  const columns = ['Pairing', 'Multiplications', 'Reductions'];
  const head = html('tr', {}, ...columns.map((name) => html('th', { scope: 'col' }, name)));
  let times: Record<Variant, Phases<number>> | undefined;

  const measure = choice('Compare by', MEASURES, state.measure, (chosen) => {
    state.measure = chosen;
    update();
  });
  const view = stage({
    title: 'Ten pairings',
    figure: chart.element,
    controls: [
      measure.element,
      button('Time them again', () => {
        times = undefined;
        state.measure = measure.value = 'time';
        update();
      }),
      hint(
        'Weil runs two loops of 254 bits. Tate needs one, and pays with a final exponentiation. ' +
          'Twisted ate shortens the loop to 192 bits, ate to 127, and optimal ate to 65. ' +
          'α- and β-Weil do more work, but in loops that separate cores could run. The compressed ' +
          'pairings hold five field elements instead of twelve: they save memory, not time.',
      ),
    ],
    panels: [
      panel(
        "Our counts beside the papers'",
        html('table', { class: 'counts' }, html('thead', {}, head), curves),
        hint('The BN papers chose seeds with far fewer set bits than BN254 has.'),
      ),
    ],
  });

  async function costsBy(key: typeof state.measure): Promise<Record<string, Phases<number>>> {
    if (key === 'time') return (times ??= await worker.call('timeVariants', undefined));
    const counted = await worker.call('countVariants', undefined);
    return Object.fromEntries(
      counted.map(({ variant, counts: { millerLoop, finalExponentiation } }) => [
        variant,
        { millerLoop: millerLoop[key], finalExponentiation: finalExponentiation[key] },
      ]),
    );
  }

  const update = view.live(async () => {
    const key = state.measure;
    const costs = await costsBy(key);
    const variants = Object.keys(NAMES);
    const half = (name: string, phase: keyof Phases<number>, colour: number) => ({
      name,
      colour,
      data: variants.map((variant) =>
        variant === 'weil' && phase === 'finalExponentiation'
          ? { value: 0, text: 'none' }
          : { value: costs[variant][phase] },
      ),
    });
    await chart.draw({
      labels: Object.values(NAMES),
      series: [
        half('Miller loop', 'millerLoop', 0),
        half('Final exponentiation', 'finalExponentiation', 4),
      ],
      format: key === 'time' ? formatTime : formatCount,
    });
    const total = (name: Variant) => costs[name].millerLoop + costs[name].finalExponentiation;
    const ratio = (name: Variant) => (total(name) / total('optimal-ate')).toFixed(1);
    view.verdict(
      'neutral',
      `Weil takes ${ratio('weil')} times the ${key} of optimal ate, and Tate ${ratio('tate')}.`,
      key === 'time'
        ? 'Timed just now, in this browser.'
        : 'Counted in the base field, by running.',
    );
    curves.replaceChildren(...curveRows(await worker.call('countCurves', undefined)));
    view.code(CODE);
  });

  update();
  return view.element;
}
