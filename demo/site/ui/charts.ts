// Charts in the page's colours. Chart.js is fetched when the first one is drawn.
import type { Chart, ChartConfiguration } from 'chart.js';
import { barConfiguration, lineConfiguration, type Theme } from './chart-options.js';
import { html } from './dom.js';

/** A value, with the range that its whisker spans. */
export interface Datum {
  value: number;
  low?: number;
  high?: number;
  /** Replaces the formatted value beside a bar. */
  text?: string;
}

export interface Series {
  name: string;
  /** An index into the palette. The default is the series' own position. */
  colour?: number;
  /** One for each label, or for each x. */
  data: (Datum | undefined)[];
}

export interface BarData {
  labels: string[];
  series: Series[];
  format(value: number): string;
}

/** Both axes are logarithmic. */
export interface LineData {
  xs: number[];
  xTitle: string;
  series: Series[];
  format(value: number): string;
}

export interface ChartView<Data> {
  readonly element: HTMLElement;
  draw(data: Data): Promise<void>;
}

const PALETTE_SIZE = 8;
const darkMode = matchMedia('(prefers-color-scheme: dark)');

function readTheme(): Theme {
  const style = getComputedStyle(document.documentElement);
  const read = (name: string) => style.getPropertyValue(`--${name}`);
  return {
    ink: read('ink'),
    muted: read('muted'),
    line: read('line'),
    font: read('sans'),
    colourOf: ({ colour }, position) => read(`series-${(colour ?? position) % PALETTE_SIZE}`),
  };
}

function chartView<Data>(
  label: string,
  signal: AbortSignal,
  configure: (data: Data, theme: Theme) => { height: number; configuration: object },
): ChartView<Data> {
  const canvas = html('canvas', { role: 'img', 'aria-label': label });
  const element = html('div', { class: 'chart' }, canvas);
  let chart: Chart | undefined;
  let shown: Data | undefined;

  async function draw(data: Data): Promise<void> {
    shown = data;
    const library = await import('chart.js/auto');
    if (signal.aborted) return;
    const { height, configuration } = configure(shown, readTheme());
    element.style.height = `${height}px`;
    chart?.destroy();
    chart = new library.Chart(canvas, configuration as ChartConfiguration);
  }

  darkMode.addEventListener('change', () => shown && draw(shown), { signal });
  signal.addEventListener('abort', () => chart?.destroy());
  return { element, draw };
}

/** Horizontal bars, each labelled with its value. `signal` is the page's. */
export const barChart = (label: string, signal: AbortSignal) =>
  chartView<BarData>(label, signal, barConfiguration);

/** Curves on logarithmic axes. `signal` is the page's. */
export const lineChart = (label: string, signal: AbortSignal) =>
  chartView<LineData>(label, signal, lineConfiguration);
