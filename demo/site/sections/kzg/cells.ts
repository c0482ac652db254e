// The 128 cells of an extended blob, as two squares: the data, and as much again computed from it.
import type { Drawing } from '../../ui/diagram.js';
import { svg } from '../../ui/dom.js';
import { label } from '../../ui/shapes.js';

const SIDE = 8;
const GAP = 18;

export interface Cells {
  shades: (number | undefined)[];
  erased: ReadonlySet<number>;
  isRecovered: boolean;
}

export const drawCells =
  ({ shades, erased, isRecovered }: Cells, press: (index: number) => void) =>
  (width: number): Drawing => {
    const pitch = Math.min((width - GAP - 8) / (2 * SIDE), 36);
    const side = SIDE * pitch;
    const lefts = [width / 2 - GAP / 2 - side, width / 2 + GAP / 2];
    const cells = shades.map((shade, i) => {
      const half = Math.floor(i / SIDE ** 2);
      const kind = !erased.has(i) ? 'kept' : isRecovered ? 'recovered' : 'erased';
      return svg('rect', {
        x: lefts[half] + (i % SIDE) * pitch + 1.5,
        y: 30 + (Math.floor(i / SIDE) % SIDE) * pitch + 1.5,
        width: pitch - 3,
        height: pitch - 3,
        rx: pitch / 7,
        class: `cell ${kind}`,
        style: `--shade: ${shade === undefined ? 0.14 : 0.5 + shade / 2}`,
        click: () => press(i),
      });
    });
    const names = ['The blob', 'Its extension'].map((name, half) =>
      label([lefts[half] + 2, 13], name, 'start name'),
    );
    return { height: side + 36, shapes: [...names, ...cells] };
  };
