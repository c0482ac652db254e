// The parts that the diagrams are drawn from. Their classes are styled in styles/diagram.css.
import type { Fingerprint } from '../worker/values.js';
import { svg, type Child } from './dom.js';

export type Point = readonly [x: number, y: number];

export const offset = ([x, y]: Point, dx: number, dy: number): Point => [x + dx, y + dy];

/** The point `distance` pixels from `from`, on the way to `to`. */
export function toward(from: Point, to: Point, distance: number): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = distance / Math.hypot(dx, dy);
  return offset(from, dx * share, dy * share);
}

const TILE_CELLS = 3;
/** Each fills part of the square from (−1, −1) to (1, 1). */
const MOTIFS = [
  'M-1-1H1A2 2 0 0 1-1 1Z',
  'M-1-1H1A2 2 0 0 1-1 1Z',
  'M-1-1H1L-1 1Z',
  'M-1 0A1 1 0 0 1 1 0V1H-1Z',
];

/** A picture of a value, centred on a point: its hash picks the hues and the pattern. */
export function tile([x, y]: Point, value: Fingerprint | undefined, size = 64): SVGElement {
  const transform = `translate(${x - size / 2} ${y - size / 2})`;
  const frame = { width: size, height: size, rx: size / 8 };
  if (!value) return svg('rect', { ...frame, transform, class: 'vacant' });

  const byte = (index: number) => parseInt(value.digest.slice(2 * index, 2 * index + 2), 16);
  const margin = size / 10;
  const cell = (size - 2 * margin) / TILE_CELLS;
  const motifs = Array.from({ length: TILE_CELLS ** 2 }, (_, i) => {
    const bits = byte(i + 1);
    const centre = [i % TILE_CELLS, Math.floor(i / TILE_CELLS)].map(
      (place) => margin + (place + 0.5) * cell,
    );
    return svg('path', {
      d: MOTIFS[bits & 3],
      class: bits & 16 ? 'strong' : 'soft',
      transform: `translate(${centre.join(' ')}) rotate(${90 * ((bits >> 2) & 3)}) scale(${cell / 2})`,
    });
  });
  const style = `--hue: ${(byte(0) * 360) / 256}`;
  const attributes = { class: 'tile', style, transform, 'data-digest': value.digest };
  return svg('g', attributes, svg('rect', frame), ...motifs);
}

/** Text, centred on a point unless its classes include `start` or `end`. */
export const label = ([x, y]: Point, text: string, classes = '') =>
  svg('text', { x, y, class: classes }, text);

/** A formula, with its letters in italics. What follows a `^` is raised. */
export function formula([x, y]: Point, text: string, classes = ''): SVGElement {
  const italicise = (part: string) =>
    part
      .split(/(\p{L}+)/u)
      .map((piece, i) => (i % 2 ? svg('tspan', { class: 'variable' }, piece) : piece));
  const [base, power] = text.split('^');
  const raised = power && svg('tspan', { class: 'power', dy: -7 }, ...italicise(power));
  return svg('text', { x, y, class: `formula ${classes}` }, ...italicise(base), raised);
}

/** A tile above its name and the end of its encoding. */
export function namedTile(at: Point, value: Fingerprint | undefined, name: string, size = 64) {
  return svg(
    'g',
    { 'data-name': name },
    tile(at, value, size),
    formula(offset(at, 0, size / 2 + 18), name),
    value && label(offset(at, 0, size / 2 + 37), `…${value.ending}`, 'hex'),
  );
}

function arrowHead(tip: Point, from: Point): SVGElement {
  const angle = (Math.atan2(tip[1] - from[1], tip[0] - from[0]) * 180) / Math.PI;
  return svg('path', {
    d: 'M-6-4 0 0-6 4',
    class: 'head',
    transform: `translate(${tip.join(' ')}) rotate(${angle})`,
  });
}

export const arrow = (from: Point, to: Point, classes = '') =>
  svg('g', { class: `wire ${classes}` }, svg('path', { d: `M${from}L${to}` }), arrowHead(to, from));

/** An S-shaped wire that leaves and arrives vertically. */
export function cable(from: Point, to: Point, classes = ''): SVGElement {
  const middle = (from[1] + to[1]) / 2;
  const d = `M${from}C${from[0]},${middle} ${to[0]},${middle} ${to}`;
  return svg('g', { class: `wire ${classes}` }, svg('path', { d }));
}

const MARKS = {
  equal: 'M-6-3H6M-6 3H6',
  unequal: 'M-6-3H6M-6 3H6M3-8-3 8',
  tick: 'M-6 0-2 4.5 6-4.5',
  cross: 'M-5-5 5 5M5-5-5 5',
};

/** A round sign: green for `equal` and `tick`, red for the others. */
export function badge(at: Point, mark: keyof typeof MARKS, radius = 16): SVGElement {
  const tone = mark === 'equal' || mark === 'tick' ? 'good' : 'bad';
  return svg(
    'g',
    { class: `badge ${tone}`, transform: `translate(${at.join(' ')}) scale(${radius / 16})` },
    svg('circle', { r: 16 }),
    svg('path', { d: MARKS[mark] }),
  );
}

/** A rounded box, centred on a point. */
export function card([x, y]: Point, width: number, height: number, classes = ''): SVGElement {
  const corner = { x: x - width / 2, y: y - height / 2 };
  return svg('rect', { ...corner, width, height, rx: 12, class: `card ${classes}` });
}

export const group = (...children: Child[]) => svg('g', {}, ...children);
