// Three parties at the corners of a triangle, with a message going each way along each side.
import { pressable, type Drawing } from '../../ui/diagram.js';
import { svg } from '../../ui/dom.js';
import { arrow, badge, card, label, offset, tile, toward, type Point } from '../../ui/shapes.js';
import { MESSAGES, PARTIES, nameOf, type Attack } from './parties.js';
import type { Exchange } from './tasks.js';

const CARD = { width: 100, height: 128 };
const LANE = 19;

/** Where a line from `start` toward `end` leaves the surroundings of the card at `centre`. */
function leaveCard(centre: Point, start: Point, end: Point): Point {
  const isInside = ([x, y]: Point) =>
    Math.abs(x - centre[0]) < CARD.width / 2 + 8 && Math.abs(y - centre[1]) < CARD.height / 2 + 8;
  let point = start;
  while (isInside(point)) point = toward(point, end, 1);
  return point;
}

export function drawTriangle(result: Exchange, attack: Attack, tamper: (message: number) => void) {
  const digests = result.outcomes.map(({ key }) => key?.digest);
  const isOddOneOut = (party: number) =>
    digests.filter((each) => each === digests[party]).length < 2;
  const allAgree = !PARTIES.some((_, party) => isOddOneOut(party));

  function party(at: Point, index: number) {
    const { key } = result.outcomes[index];
    return svg(
      'g',
      { 'data-name': PARTIES[index] },
      card(at, CARD.width, CARD.height, isOddOneOut(index) ? 'bad' : ''),
      label(offset(at, 0, -45), PARTIES[index], 'name'),
      tile(offset(at, 0, 1), key, 62),
      label(offset(at, 0, 47), key ? `key …${key.ending}` : 'no key', key ? 'hex' : 'note bad'),
    );
  }

  function message(corners: Point[], index: number) {
    const { from, to } = MESSAGES[index];
    const [dx, dy] = toward(
      [0, 0],
      offset(corners[to], -corners[from][0], -corners[from][1]),
      LANE,
    );
    const [start, end] = [corners[from], corners[to]].map((corner) => offset(corner, dy, -dx));
    const [tail, tip] = [leaveCard(corners[from], start, end), leaveCard(corners[to], end, start)];
    const middle: Point = [(tail[0] + tip[0]) / 2, (tail[1] + tip[1]) / 2];
    const isTampered = attack.kind !== 'none' && attack.message === index;
    return [
      arrow(tail, middle, 'headless'),
      arrow(middle, tip, isTampered ? 'bad' : ''),
      svg(
        'g',
        pressable(`Tamper with the message from ${nameOf(index)}`, isTampered, () => tamper(index)),
        tile(middle, result.delivered[index], 30),
        isTampered && badge(offset(middle, 14, -14), 'cross', 8),
      ),
    ];
  }

  return (width: number): Drawing => {
    const centre = width / 2;
    const reach = Math.min(centre - CARD.width / 2 - 4, 235);
    const corners: Point[] = [
      [centre, 70],
      [centre - reach, 346],
      [centre + reach, 346],
    ];
    return {
      height: 416,
      shapes: [
        ...corners.map(party),
        ...MESSAGES.flatMap((_, index) => message(corners, index)),
        badge([centre, 250], allAgree ? 'equal' : 'unequal'),
      ],
    };
  };
}
