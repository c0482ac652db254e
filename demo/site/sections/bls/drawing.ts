// A row of signers whose signatures flow into one.
import { pressable, type Drawing } from '../../ui/diagram.js';
import { svg } from '../../ui/dom.js';
import { formatBytes } from '../../ui/format.js';
import { badge, cable, label, offset, tile, type Point } from '../../ui/shapes.js';
import type { Fingerprint } from '../../worker/values.js';
import type { Aggregation, Combination } from './tasks.js';

export const NAMES = 'Alice Bob Carol Dave Erin Frank Grace Heidi Ivan Judy'.split(' ');

const RESULT_SIZE = 88;

interface Signer {
  signature?: Fingerprint;
  action: string;
  isPressed: boolean;
  isBad?: boolean;
}

function signerRow(width: number, signers: Signer[], target: Point, press: (i: number) => void) {
  const pitch = Math.min(width / signers.length, 112);
  const size = Math.min(pitch - 6, 56);
  return signers.flatMap(({ signature, action, isPressed, isBad }, i) => {
    const at: Point = [width / 2 + pitch * (i - (signers.length - 1) / 2), 36 + size / 2];
    const tone = isBad ? 'bad' : signature ? '' : 'idle';
    return [
      cable(offset(at, 0, size / 2 + 5), offset(target, 0, -RESULT_SIZE / 2 - 5), tone),
      svg(
        'g',
        pressable(action, isPressed, () => press(i)),
        label([at[0], 18], pitch < 48 ? NAMES[i][0] : NAMES[i], isBad ? 'bad' : ''),
        tile(at, signature, size),
        isBad && badge(offset(at, size / 2 - 3, size / 2 - 3), 'cross', 9),
      ),
    ];
  });
}

const result = (at: Point, value: Fingerprint | undefined, name: string) =>
  svg(
    'g',
    { 'data-name': name },
    tile(at, value, RESULT_SIZE),
    label(offset(at, 0, 63), name, 'name'),
    label(offset(at, 0, 81), value ? formatBytes(value.size) : 'none', 'note'),
  );

/** Two bars on one scale: the signatures end to end, and their aggregate. */
function sizeBars(width: number, top: number, { signatures, sum }: Aggregation) {
  const unit = Math.min((width - 130) / NAMES.length, 44);
  const left = width / 2 - (unit * signatures.length) / 2 + 6;
  const bar = (y: number, name: string, parts: Fingerprint[], kind: string) => [
    label([left - 10, y], name, 'note end'),
    ...parts.map((_, i) =>
      svg('rect', {
        x: left + i * unit,
        y: y - 5,
        width: unit - 2,
        height: 10,
        rx: 2,
        class: kind,
      }),
    ),
    label(
      [left + parts.length * unit + 6, y],
      formatBytes(parts.reduce((total, { size }) => total + size, 0)),
      'note start',
    ),
  ];
  return [
    ...bar(top, 'Separate', signatures, 'bytes soft'),
    ...bar(top + 22, 'Added up', [sum], 'bytes'),
  ];
}

export const drawAggregation =
  (outcome: Aggregation, corrupt: boolean[], press: (i: number) => void) =>
  (width: number): Drawing => {
    const target: Point = [width / 2, 216];
    const signers = outcome.signatures.map((signature, i) => ({
      signature,
      action: `Corrupt ${NAMES[i]}`,
      isPressed: corrupt[i],
      isBad: !outcome.validAlone[i],
    }));
    return {
      height: 372,
      shapes: [
        ...signerRow(width, signers, target, press),
        result(target, outcome.sum, 'Aggregate'),
        badge(offset(target, 42, 34), outcome.isValid ? 'tick' : 'cross', 13),
        ...sizeBars(width, 334, outcome),
      ],
    };
  };

export const drawCombination =
  ({ partials, combined, whole }: Combination, press: (i: number) => void) =>
  (width: number): Drawing => {
    const [left, right]: Point[] = [-82, 82].map((dx) => [width / 2 + dx, 216]);
    const signers = partials.map((signature, i) => ({
      signature,
      action: `${NAMES[i]} signs`,
      isPressed: signature !== undefined,
    }));
    return {
      height: 312,
      shapes: [
        ...signerRow(width, signers, left, press),
        result(left, combined, 'Combined'),
        badge([width / 2, 216], combined?.digest === whole.digest ? 'equal' : 'unequal'),
        result(right, whole, 'By the whole key'),
      ],
    };
  };
