// Turns measurements into chart data, a table, a summary and files.
import type { Measurement, Timing } from '../../../../bench/benchmark.js';
import { formatTable, type Results } from '../../../../bench/table.js';
import type { BarData, LineData } from '../../ui/charts.js';
import { html } from '../../ui/dom.js';
import { formatTime } from '../../ui/format.js';
import { shortName } from './groups.js';

/** Indices into the palette. The others take the first colour that is left. */
const OUR_COLOURS = [0, 4, 7, 6];
const FIXED_COLOURS: Record<string, number> = { 'mcl-wasm': 1, 'bls-eth-wasm': 3, noble: 2 };
const SPARE_COLOURS = [5, 1, 3, 2, 6, 7, 4];

/** Quartiles this far apart mean that something else was using the machine. */
const NOISY_SPREAD = 1.5;

interface Contestant {
  name: string;
  colour: number;
  /** One for each benchmark. */
  timings: (Timing | undefined)[];
}

/** Each of our builds, then the others. As in the terminal, their times are from the first run. */
function contestants(results: Results, names: string[], ourName: string): Contestant[] {
  const runs = Object.entries(results);
  const inOrder = (run: Measurement[]) => names.map((name) => run.find((row) => row.name === name));
  const ours = runs.map(([backend, run], i) => ({
    name: runs.length > 1 ? `${ourName} (${backend})` : ourName,
    colour: OUR_COLOURS[i],
    timings: inOrder(run).map((row) => row?.ours),
  }));
  const others = inOrder(runs[0][1]).map((row) => ({ ...row?.peers, ...row?.references }));
  const seen = new Set(others.flatMap(Object.keys));
  const fixed = Object.keys(FIXED_COLOURS).filter((name) => seen.has(name));
  const taken = [...ours.map(({ colour }) => colour), ...fixed.map((name) => FIXED_COLOURS[name])];
  const spare = SPARE_COLOURS.filter((colour) => !taken.includes(colour));
  const theirs = [...new Set([...fixed, ...seen])].map((name) => ({
    name,
    colour: FIXED_COLOURS[name] ?? spare.shift() ?? SPARE_COLOURS[0],
    timings: others.map((row): Timing | undefined => row[name]),
  }));
  return [...ours, ...theirs];
}

const toDatum = ({ median, low, high }: Timing, unit = 1) => ({
  value: median / unit,
  low: low / unit,
  high: high / unit,
  text: formatTime(median),
});

/** Operations differ a thousandfold, so each has its own scale: its slowest bar is full length. */
export function toBars(results: Results, names: string[], ourName: string): BarData {
  const all = contestants(results, names, ourName);
  const slowest = names.map((_, i) => Math.max(...all.map(({ timings }) => timings[i]?.high ?? 0)));
  return {
    labels: names.map(shortName),
    series: all.map(({ timings, ...rest }) => ({
      ...rest,
      data: timings.map((timing, i) => timing && toDatum(timing, slowest[i])),
    })),
    format: formatTime,
  };
}

/** Each name ends with its size. */
export function toLines(results: Results, names: string[], ourName: string): LineData {
  return {
    xs: names.map((name) => Number(name.split(' ').at(-1))),
    xTitle: `Number of ${shortName(names[0]).split(',')[0]}`,
    series: contestants(results, names, ourName).map(({ timings, ...rest }) => ({
      ...rest,
      data: timings.map((timing) => timing && toDatum(timing)),
    })),
    format: formatTime,
  };
}

const formatRatio = (ratio?: number) => (ratio === undefined ? '–' : `${ratio.toFixed(2)}×`);

export function toTable(results: Results, names: string[], ourName: string) {
  const all = contestants(results, names, ourName);
  const [first] = Object.values(results);
  const cell = (timing?: Timing) =>
    timing
      ? html(
          'td',
          {},
          formatTime(timing.median),
          html('small', {}, `${formatTime(timing.low)} – ${formatTime(timing.high)}`),
        )
      : html('td', {}, '–');
  const rows = names.map((name, i) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, shortName(name)),
      html('td', { class: 'ratio' }, formatRatio(first.find((row) => row.name === name)?.ratio)),
      ...all.map(({ timings }) => cell(timings[i])),
    ),
  );
  const head = ['Operation', 'Speed-up', ...all.map(({ name }) => name)].map((name) =>
    html('th', { scope: 'col' }, name),
  );
  return html('table', {}, html('thead', {}, html('tr', {}, ...head)), html('tbody', {}, ...rows));
}

/** How the first build did against `rival`, losses included. */
export function summarize(results: Results, rival: string): string {
  const ratios = Object.values(results)[0].flatMap(({ ratio }) => ratio ?? []);
  if (ratios.length === 0)
    return 'No other library on this page does these operations on this curve.';
  const [least, most] = [Math.min(...ratios), Math.max(...ratios)].map(formatRatio);
  if (ratios.length === 1) return `It ran at ${least} the speed of ${rival}.`;
  const wins = ratios.filter((ratio) => ratio > 1).length;
  return `Ahead of ${rival} in ${wins} of ${ratios.length}, at ${least} to ${most} its speed.`;
}

export const isNoisy = (results: Results) =>
  Object.values(results)
    .flat()
    .flatMap(({ ours, peers }) => [ours, ...Object.values(peers)])
    .some(({ low, high }) => high > NOISY_SPREAD * low);

const machine = () => `${navigator.userAgent}, ${navigator.hardwareConcurrency} logical cores`;

export const EXPORTS = {
  JSON: {
    file: 'millerloop-benchmarks.json',
    write: (results: Results) => JSON.stringify({ machine: machine(), results }, null, 2),
  },
  Markdown: {
    file: 'millerloop-benchmarks.md',
    write: (results: Results) => `${machine()}\n\n${formatTable(results)}\n`,
  },
};
