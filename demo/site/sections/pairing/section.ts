import type { CurveName } from 'millerloop';
import type { Section } from '../../section.js';
import { entryOf } from '../../shell/choices.js';
import { button, hint, slider, textField, toggle } from '../../ui/controls.js';
import { diagram } from '../../ui/diagram.js';
import { html } from '../../ui/dom.js';
import { formatBytes, formatTime } from '../../ui/format.js';
import { meter, panel, stage } from '../../ui/stage.js';
import { drawRoutes } from './drawing.js';
import type * as tasks from './tasks.js';
import './style.css';

const state = { a: '6', b: '7', offByOne: false };

function readInteger(name: 'a' | 'b'): bigint {
  const text = state[name].trim();
  if (/^(-?\d+|0x[\da-f]+)$/i.test(text)) return BigInt(text);
  throw new Error(`${name} must be a whole number.`);
}

const code = (curve: CurveName, { a, b, offByOne }: tasks.Input, equal: boolean) => `
import { G1, G2, pairing } from '${entryOf(curve)}';

const [P, Q] = [G1.generator(), G2.generator()];
const a = ${a}n;
const b = ${b}n;

const left = pairing(P.mul(a), Q.mul(b));
const right = pairing(P, Q).pow(a * b${offByOne ? ' + 1n' : ''});
console.log(left.equals(right)); // ${equal}`;

function timeSplit({ loop, final }: tasks.Comparison['split']) {
  const entry = (name: string, time: number) =>
    html(
      'div',
      {},
      html('dt', {}, `${name}, ${Math.round((100 * time) / (loop + final))}%`),
      html('dd', {}, formatTime(time)),
    );
  const bars = [loop, final].map((time) => html('span', { style: `flex: ${time / loop}` }));
  return [
    html('div', { class: 'split' }, ...bars),
    html(
      'dl',
      { class: 'split-key' },
      entry('Miller loop', loop),
      entry('Final exponentiation', final),
    ),
  ];
}

function sizeRows(sizes: tasks.Comparison['sizes']) {
  return Object.entries(sizes).map(([name, size]) =>
    html(
      'tr',
      {},
      html('th', { scope: 'row' }, name),
      html(
        'td',
        { class: 'bar' },
        meter(size / sizes['GT element'], name.includes('compressed') ? 'soft' : ''),
      ),
      html('td', {}, formatBytes(size)),
    ),
  );
}

export default {
  order: 1,
  name: 'Pairing',
  title: 'Multiply before or after: the answer is the same',
  summary:
    'A pairing e takes a point from each of two elliptic-curve groups, G1 and G2, and gives an ' +
    'element of a third, GT. Numbers hidden in the points come out multiplied in the exponent. ' +
    'Everything else on this site is built on that one fact.',

  mount(page) {
    const worker = page.connect<typeof tasks>();
    const figure = diagram('Two routes from P and Q to an element of GT');
    const [split, sizes] = [html('div'), html('tbody')];

    function set(name: 'a' | 'b', text: string): void {
      state[name] = fields[name].value = text;
      sliders[name].value = Number(text) || 0;
      update();
    }
    const both = <T>(make: (name: 'a' | 'b') => T) => ({ a: make('a'), b: make('b') });
    const fields = both((name) =>
      textField(`Number ${name}`, state[name], (text) => set(name, text), { maxlength: 150 }),
    );
    const sliders = both((name) =>
      slider(`Slide ${name}`, { min: 0, max: 50 }, Number(state[name]) || 0, (value) =>
        set(name, String(value)),
      ),
    );
    const randomise = () => pickRandom();

    const view = stage({
      title: 'Two routes to one element',
      figure: figure.element,
      controls: [
        html('div', { class: 'scalar' }, fields.a.element, sliders.a.element),
        html('div', { class: 'scalar' }, fields.b.element, sliders.b.element),
        button('Pick full-size random numbers', randomise),
        toggle('Add one to the exponent', state.offByOne, (on) => {
          state.offByOne = on;
          update();
        }).element,
        hint('Each picture is drawn from the hash of a value, so equal values look alike.'),
      ],
      panels: [
        panel(
          'Inside one pairing',
          split,
          hint(
            'The Miller loop multiplies the values of lines through multiples of one point. The ' +
              'final exponentiation sends that product into GT. A product of many pairings needs ' +
              'it only once.',
          ),
        ),
        panel('Sizes', html('table', { class: 'sizes' }, sizes)),
      ],
    });

    const pickRandom = view.live(async () => {
      const [a, b] = await worker.call('randomScalars', undefined);
      set('a', String(a));
      set('b', String(b));
    });
    const update = view.live(async () => {
      const input = { ...both(readInteger), offByOne: state.offByOne };
      const result = await worker.call('compare', input);
      figure.draw(drawRoutes(result, input));
      if (result.equal) {
        const { size } = result.direct;
        view.verdict('good', 'Equal.', `Both routes end at the same ${size} bytes.`);
      } else {
        view.verdict('bad', 'Not equal.', 'One more in the exponent gives another element of GT.');
      }
      split.replaceChildren(...timeSplit(result.split));
      sizes.replaceChildren(...sizeRows(result.sizes));
      view.steps(result.steps);
      view.code(code(page.curve, input, result.equal));
    });

    page.root.append(view.element);
    update();
  },
} satisfies Section;
