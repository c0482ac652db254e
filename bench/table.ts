import type { Measurement, Timing } from './benchmark.js';

/** Each backend's measurements. The first backend's run supplies the other libraries' times. */
export type Results = Record<string, Measurement[]>;

export function formatTime({ median }: Timing): string {
  const [value, unit] = median < 0.1 ? [median * 1000, 'µs'] : [median, 'ms'];
  return `${value < 100 ? value.toPrecision(3) : value.toFixed(0)} ${unit}`;
}

const formatRatio = (ratio?: number) => (ratio === undefined ? '' : `${ratio.toFixed(2)}×`);

function formatOthers(timings: Record<string, Timing>): string {
  return Object.entries(timings)
    .toSorted(([, a], [, b]) => a.median - b.median)
    .map(([library, timing]) => `${library} ${formatTime(timing)}`)
    .join(', ');
}

/** A Markdown table, aligned so that it also reads well in a terminal. */
export function formatTable(results: Results): string {
  const backends = Object.keys(results);
  const header = [
    'Operation',
    ...backends.flatMap((name) => [name, 'ratio']),
    'Peers',
    'For scale',
  ];
  const rows = results[backends[0]].map(({ name, peers, references, note }) => [
    name,
    ...backends.flatMap((backend) => {
      const row = results[backend].find((each) => each.name === name);
      return row ? [formatTime(row.ours), formatRatio(row.ratio)] : ['', ''];
    }),
    formatOthers(peers),
    [formatOthers(references), note].filter(Boolean).join('; '),
  ]);
  const widths = header.map((_, i) => Math.max(...[header, ...rows].map((row) => row[i].length)));
  return [header, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}
