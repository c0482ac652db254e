import type { TraceableVariant } from 'millerloop/lab';
import { button, choice, hint, row, slider } from '../../ui/controls.js';
import { diagram } from '../../ui/diagram.js';
import { html } from '../../ui/dom.js';
import { panel, stage } from '../../ui/stage.js';
import type { Connection } from '../../worker/connection.js';
import { drawFrame } from './drawing.js';
import { framesOf, type Frame } from './frames.js';
import type * as tasks from './tasks.js';

const LOOPS: Record<TraceableVariant, string> = {
  'optimal-ate': 'Optimal ate',
  ate: 'Ate',
  'twisted-ate': 'Twisted ate',
  tate: 'Tate',
};

const state = { variant: 'optimal-ate' as TraceableVariant, position: 0 };

const code = (variant: TraceableVariant, { base, steps }: tasks.Trace) => `
import { G1, G2 } from 'millerloop/bn254';
import { traceMillerLoop } from 'millerloop/lab';

const [P, Q] = [G1.generator(), G2.generator()];
const { steps } = traceMillerLoop('${variant}', P, Q);
console.log(steps.length); // ${steps.length}

const { point, multiple } = steps.at(-1);
console.log(point.equals(${base}.mul(multiple))); // true`;

export function stepperStage(worker: Connection<typeof tasks>): HTMLElement {
  const figure = diagram('The bits of the loop length, and what the current one does');
  const sliderPlace = html('div');
  let shown: { bits: string; frames: Frame[]; progress: { value: number } } | undefined;

  function go(position: number): void {
    if (!shown) return;
    const { bits, frames, progress } = shown;
    progress.value = state.position = Math.max(0, Math.min(position, frames.length - 1));
    const frame = frames[state.position];
    figure.draw(drawFrame(bits, state.position, frame));
    view.verdict(frame.tone ?? 'neutral', frame.headline, frame.detail);
  }

  const view = stage({
    title: 'A Miller loop, bit by bit',
    description:
      'A point T walks through multiples of one argument. The line of each move is evaluated at ' +
      'the other argument, and multiplied into f.',
    figure: figure.element,
    controls: [
      choice('Loop', LOOPS, state.variant, (variant) => {
        Object.assign(state, { variant, position: 0 });
        load();
      }).element,
      sliderPlace,
      row(
        button('Back', () => go(state.position - 1)),
        button('Next bit', () => go(state.position + 1), 'primary'),
      ),
      hint('Every bit doubles T. A one also adds the starting point.'),
    ],
    panels: [
      panel(
        'Why lines?',
        html(
          'p',
          { class: 'prose' },
          'The loop evaluates a function with a zero of huge order at the starting point, far too large to ' +
            'write down. The functions for a and b, times the line through their points, give that for a + b. ' +
            'So it can be built as a power is: by doubling and adding. Vertical lines belong in it too, but ' +
            'the final exponentiation would erase them, so they are left out.',
        ),
      ),
    ],
  });

  const load = view.live(async () => {
    const { variant } = state;
    const trace = await worker.call('trace', variant);
    const frames = framesOf(trace);
    const progress = slider('Step', { min: 0, max: frames.length - 1 }, 0, go);
    sliderPlace.replaceChildren(progress.element);
    shown = { bits: trace.length.toString(2), frames, progress };
    go(state.position);
    view.code(code(variant, trace));
  });

  load();
  return view.element;
}
