// The bits of the loop length, above a row for T and a row for f.
import type { Drawing } from '../../ui/diagram.js';
import { svg } from '../../ui/dom.js';
import { arrow, formula, label, tile } from '../../ui/shapes.js';
import type { Frame } from './frames.js';

const ROW_HEIGHT = 22;
const NAME_WIDTH = 22;

export const drawFrame =
  (bits: string, position: number, { columns }: Frame) =>
  (width: number): Drawing => {
    const perRow = width < 520 ? 22 : 33;
    const pitch = width / perRow;
    const cells = [...bits].map((bit, i) => {
      const [x, y] = [(i % perRow) * pitch, Math.floor(i / perRow) * ROW_HEIGHT];
      const when = i === position ? 'current' : i < position ? 'done' : '';
      return svg(
        'g',
        { class: `bit ${bit === '1' ? 'set' : ''} ${when}` },
        svg('rect', { x: x + 1, y: y + 1, width: pitch - 2, height: ROW_HEIGHT - 2, rx: 4 }),
        label([x + pitch / 2, y + ROW_HEIGHT / 2], bit),
      );
    });

    const size = width < 520 ? 48 : 76;
    const top = Math.ceil(bits.length / perRow) * ROW_HEIGHT + 24;
    const stride = (width - NAME_WIDTH - size - 8) / 2;
    const rows = (['point', 'f'] as const).map((key, line) => {
      const y = top + size / 2 + line * (size + 34);
      const shapes = columns.flatMap(({ [key]: value, moves }, i) => {
        const x = NAME_WIDTH + 4 + size / 2 + i * stride;
        if (!value) return [];
        return [
          moves && arrow([x - stride + size / 2 + 8, y], [x - size / 2 - 8, y]),
          moves && label([x - stride / 2, y - 14], moves[line], 'note'),
          tile([x, y], value, size),
          label([x, y + size / 2 + 13], `…${value.ending}`, 'hex'),
        ];
      });
      const name = key === 'point' ? 'T' : 'f';
      return svg('g', { 'data-name': name }, formula([8, y], name), ...shapes);
    });
    const strip = svg('g', { 'aria-hidden': 'true' }, ...cells);
    return { height: top + 2 * size + 58, shapes: [strip, ...rows] };
  };
