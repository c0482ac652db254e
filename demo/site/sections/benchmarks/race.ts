// One stage of the section: choose a group of benchmarks, run it, and watch the results arrive.
import type { Backend } from 'millerloop';
import type { Results } from '../../../../bench/table.js';
import type { Page } from '../../section.js';
import { CURVE_LABELS, SUPPORTED_BACKENDS } from '../../shell/choices.js';
import { button, hint, menu, row, toggle } from '../../ui/controls.js';
import { download, html } from '../../ui/dom.js';
import { plural } from '../../ui/format.js';
import { panel, stage } from '../../ui/stage.js';
import { shortName, withoutCurve, type Groups } from './groups.js';
import { EXPORTS, isNoisy, summarize, toTable } from './results.js';
import type * as tasks from './tasks.js';

export interface Race {
  title: string;
  description?: string;
  groups: Groups;
  /** What the chart calls the library, and what the summary calls its peers. */
  sides: { ours: string; rival: string };
  note: string;
  chart: {
    element: HTMLElement;
    draw(results: Results, names: string[], ourName: string): Promise<void>;
  };
  code: string;
}

const DURATIONS = {
  150: 'Quick: 0.15 s each',
  400: 'Normal: 0.4 s each',
  1500: 'Careful: 1.5 s each',
};

/** Two runs at once would disturb each other, so a new one cancels the last. */
let running: AbortController | undefined;

export function raceStage(page: Page, race: Race, catalogue: Promise<string[]>) {
  const { chart, groups, sides } = race;
  let available: string[] = [];
  let results: Results = {};
  let controller: AbortController | undefined;

  const namesIn = (group: string) => available.filter((name) => groups[group](withoutCurve(name)));
  const labels = Object.fromEntries(Object.keys(groups).map((name) => [name, name]));
  const group = menu('What to time', labels, Object.keys(groups)[0], reset);
  const duration = menu<string>('How long', DURATIONS, '400', () => {});
  const everyBackend = toggle('Compare all the backends', false, () => {});
  const start = button('Run', () => run(), 'primary');
  const cancel = button('Cancel', () => controller?.abort());
  const progress = html('progress', { 'aria-label': 'Progress', value: 0 });

  const lineUp = html('ul', { class: 'line-up', 'aria-label': 'To be timed' });
  const table = html('div', {
    class: 'results',
    tabindex: 0,
    role: 'group',
    'aria-label': 'Times',
  });
  const problems = html('div', { role: 'alert' });
  const saves = Object.entries(EXPORTS).map(([format, { file, write }]) =>
    button(`Save ${format}`, () => download(file, write(results))),
  );
  const tablePanel = panel('Medians, with their quartiles', table);
  tablePanel.classList.add('wide');
  tablePanel.firstElementChild?.append(row(...saves));

  const view = stage({
    title: race.title,
    description: race.description,
    figure: [lineUp, chart.element, problems],
    controls: [
      group.element,
      duration.element,
      everyBackend.element,
      row(start, cancel),
      progress,
      hint(race.note),
    ],
    panels: [tablePanel],
  });

  function showRunning(isRunning: boolean): void {
    const hadFocus = document.activeElement === (isRunning ? start : cancel);
    start.disabled = isRunning;
    cancel.disabled = !isRunning;
    for (const input of view.element.querySelectorAll('select, input')) {
      input.toggleAttribute('disabled', isRunning);
    }
    if (hadFocus) (isRunning ? cancel : start).focus({ preventScroll: true });
  }

  function reset(): void {
    const names = namesIn(group.value);
    results = {};
    progress.value = 0;
    chart.element.hidden = tablePanel.hidden = true;
    lineUp.hidden = false;
    lineUp.replaceChildren(...names.map((name) => html('li', {}, shortName(name))));
    problems.replaceChildren();
    const where = `${CURVE_LABELS[page.curve]}, in this browser`;
    view.verdict(
      'neutral',
      'Ready.',
      `Press Run for ${plural(names.length, 'benchmark')} on ${where}.`,
    );
  }

  async function showResults(names: string[]): Promise<void> {
    lineUp.hidden = true;
    chart.element.hidden = tablePanel.hidden = false;
    table.replaceChildren(toTable(results, names, sides.ours));
    await chart.draw(results, names, sides.ours);
  }

  async function timeAll(backend: Backend, names: string[], signal: AbortSignal): Promise<void> {
    const worker = page.connect<typeof tasks>({ backend });
    signal.addEventListener('abort', worker.close);
    for (const name of names) {
      const count = `${progress.value + 1} of ${progress.max}`;
      view.verdict('neutral', `Timing ${shortName(name)} on ${backend}.`, count);
      try {
        const measurement = await worker.call('run', {
          name,
          milliseconds: Number(duration.value),
        });
        (results[backend] ??= []).push(measurement);
        await showResults(names);
      } catch (error) {
        if (signal.aborted) return;
        problems.append(html('p', { class: 'problem' }, `${name}: ${(error as Error).message}`));
      }
      progress.value++;
    }
    worker.close();
  }

  const run = view.live(async () => {
    running?.abort();
    running = controller = new AbortController();
    const { signal } = controller;
    const names = namesIn(group.value);
    const backends = new Set([page.backend, ...(everyBackend.value ? SUPPORTED_BACKENDS : [])]);
    reset();
    progress.max = names.length * backends.size;
    showRunning(true);
    for (const backend of backends) if (!signal.aborted) await timeAll(backend, names, signal);
    showRunning(false);

    const failures = problems.childElementCount;
    if (signal.aborted)
      view.verdict('neutral', 'Cancelled.', `${progress.value} of ${progress.max} had finished.`);
    else if (failures > 0) view.verdict('bad', `${plural(failures, 'benchmark')} failed.`);
    else {
      const warning = isNoisy(results)
        ? ' The spread is wide, so run again on a quieter machine.'
        : '';
      view.verdict('good', 'Done.', summarize(results, sides.rival) + warning);
    }
  });
  page.signal.addEventListener('abort', () => controller?.abort());

  start.disabled = cancel.disabled = chart.element.hidden = tablePanel.hidden = true;
  view.code(race.code);
  view.live(async () => {
    available = await catalogue;
    for (const option of group.element.querySelectorAll('option')) {
      option.disabled = namesIn(option.value).length === 0;
    }
    showRunning(false);
    reset();
  })();
  return view.element;
}
