// The frame of one experiment: a figure with its verdict, the controls, the steps and the code.
import type { Step } from '../worker/values.js';
import { codePanel } from './code.js';
import { hint } from './controls.js';
import { html, type Child } from './dom.js';
import { formatBytes, formatTime } from './format.js';

export type Tone = 'good' | 'bad' | 'neutral';

export interface Stage {
  readonly element: HTMLElement;
  /** States the outcome below the figure. */
  verdict(tone: Tone, headline: string, detail?: string): void;
  steps(steps: Step[]): void;
  code(source: string): void;
  /**
   * Makes a function that runs `work`, and shows its error if it throws. Calls that come while it
   * runs become one more run, so a drag builds no queue.
   */
  live(work: () => Promise<unknown>): () => Promise<void>;
}

export interface StageParts {
  title: string;
  description?: string;
  figure: Child | Child[];
  controls: Child[];
  /** Further panels, shown above the steps and the code. */
  panels?: Child[];
}

export const panel = (title: string, ...children: Child[]) =>
  html('div', { class: 'panel' }, html('header', {}, html('h3', {}, title)), ...children);

/** A thin bar that fills `share` of its track. */
export const meter = (share: number, kind = '') =>
  html('span', { class: `meter ${kind}` }, html('span', { style: `width: ${100 * share}%` }));

function stepsTable(steps: Step[]) {
  const longest = Math.max(...steps.map((step) => step.milliseconds));
  const rows = steps.map(({ name, milliseconds, sent }) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, name),
      html('td', { class: 'bar' }, meter(milliseconds / longest)),
      html('td', {}, formatTime(milliseconds)),
      html('td', {}, sent === undefined ? '' : formatBytes(sent)),
    ),
  );
  const head = html(
    'tr',
    {},
    html('th', { scope: 'col' }, 'Step'),
    html('td', { class: 'bar' }),
    ...['Time', 'Sent'].map((name) => html('th', { scope: 'col' }, name)),
  );
  return html('table', {}, html('thead', {}, head), html('tbody', {}, ...rows));
}

export function stage({ title, description, figure, controls, panels = [] }: StageParts): Stage {
  const status = html('p', { class: 'verdict', role: 'status' });
  const table = html('div', { class: 'steps' });
  const stepsPanel = panel(
    'What it costs',
    table,
    hint('Timed just now, in this browser. Sent is what the step passes to someone else.'),
  );
  const code = codePanel();
  stepsPanel.hidden = code.element.hidden = true;
  const element = html(
    'section',
    { class: 'stage', 'aria-label': title },
    html('header', {}, html('h2', {}, title), description && html('p', {}, description)),
    html(
      'div',
      { class: 'board' },
      html('div', { class: 'figure' }, html('div', {}, ...[figure].flat()), status),
      html('div', { class: 'controls' }, ...controls),
    ),
    html('div', { class: 'panels' }, ...panels, stepsPanel, code.element),
  );

  const verdict: Stage['verdict'] = (tone, headline, detail = '') => {
    // Screen readers would announce it again.
    if (status.textContent === `${headline} ${detail}`) return;
    status.dataset.tone = tone;
    status.replaceChildren(html('span', {}, html('strong', {}, headline), ` ${detail}`));
  };
  verdict('neutral', 'Starting…');

  let running = 0;
  const countRun = (change: number) => (element.dataset.busy = String((running += change) > 0));

  return {
    element,
    verdict,
    steps(steps) {
      stepsPanel.hidden = false;
      table.replaceChildren(stepsTable(steps));
    },
    code(source) {
      code.element.hidden = false;
      code.show(source);
    },
    live(work) {
      let [isRunning, isStale] = [false, false];
      return async () => {
        isStale = true;
        if (isRunning) return;
        isRunning = true;
        countRun(1);
        while (isStale) {
          isStale = false;
          await work().catch((error: Error) => verdict('bad', 'That did not work.', error.message));
        }
        isRunning = false;
        countRun(-1);
      };
    },
  };
}
