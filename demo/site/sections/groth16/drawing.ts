// e(A, B) = e(α, β) · e(L, γ) · e(C, δ), with the three factors flowing into their product.
import type { Drawing } from '../../ui/diagram.js';
import { svg } from '../../ui/dom.js';
import {
  badge,
  cable,
  formula,
  label,
  namedTile,
  offset,
  tile,
  type Point,
} from '../../ui/shapes.js';
import type { Fingerprint } from '../../worker/values.js';
import type { Verification } from './tasks.js';

const FACTORS = [
  ['e(α, β)', 'the key'],
  ['e(L, γ)', 'the signals'],
  ['e(C, δ)', 'the proof'],
];
const RESULT_SIZE = 92;

export const drawEquation =
  ({ terms, isValid }: Verification) =>
  (width: number): Drawing => {
    const isWide = width >= 620;
    const pitch = Math.min(width / 3, 120);
    const [claim, product] = (isWide ? [-200, 130] : [-84, 84]).map((dx): Point => [
      width / 2 + dx,
      262,
    ]);

    const term = (
      x: number,
      value: Fingerprint | undefined,
      [name, source]: string[],
      to: Point,
    ) => [
      cable([x, 125], offset(to, 0, -RESULT_SIZE / 2 - 5), value ? '' : 'bad'),
      svg(
        'g',
        { 'data-name': name },
        label([x, 16], `from ${source}`, 'note'),
        formula([x, 38], name),
        tile([x, 88], value),
      ),
    ];
    const factors = FACTORS.flatMap((names, i) => {
      const x = (isWide ? product[0] : width / 2) + (i - 1) * pitch;
      return [
        ...term(x, terms.factors[i], names, product),
        i > 0 && formula([x - pitch / 2, 88], '×'),
      ];
    });
    const points = ['A', 'B'].flatMap((name, i) =>
      term(claim[0] + (i - 0.5) * pitch, terms.points[i], [name, 'the proof'], claim),
    );
    return {
      height: 358,
      shapes: [
        ...factors,
        ...(isWide ? points : []),
        namedTile(claim, terms.left, 'e(A, B)', RESULT_SIZE),
        badge([(claim[0] + product[0]) / 2, 262], isValid ? 'equal' : 'unequal'),
        namedTile(product, terms.right, 'product', RESULT_SIZE),
      ],
    };
  };
