// A trace, cut into what the stepper shows at once: a frame for each bit, and those that follow.
import { shorten } from '../../ui/format.js';
import type { Tone } from '../../ui/stage.js';
import type { Fingerprint } from '../../worker/values.js';
import type { Trace } from './tasks.js';

/** T and f, and the moves that led to them. */
export interface Column {
  point?: Fingerprint;
  f: Fingerprint;
  moves?: [point: string, f: string];
}

export interface Frame {
  headline: string;
  detail: string;
  tone?: Tone;
  columns: Column[];
}

export function framesOf({ length, base, start, steps, value, isLibraryValue }: Trace): Frame[] {
  const top = length.toString(2).length - 1;
  const frames: Frame[] = [
    { headline: `Bit ${top} leads.`, detail: `T starts at ${base}, and f at 1.`, columns: [start] },
  ];
  const previous = (): Column => ({ ...frames.at(-1)!.columns.at(-1)!, moves: undefined });
  const columnsAt = (place: number | null, moves: Column['moves'][]) => [
    previous(),
    ...steps.filter(({ bit }) => bit === place).map((step, i) => ({ ...step, moves: moves[i] })),
  ];

  for (let place = top - 1; place >= 0; place--) {
    const multiple = length >> BigInt(place);
    const isSet = multiple % 2n === 1n;
    frames.push({
      headline: `Bit ${place} is ${Number(isSet)}: double${isSet ? ', then add' : ''}.`,
      detail: `T is now ${shorten(String(multiple), 25)}·${base}.`,
      columns: columnsAt(place, [
        ['double', 'f²·tangent'],
        [`add ${base}`, 'f·chord'],
      ]),
    });
  }
  if (steps.some(({ bit }) => bit === null)) {
    frames.push({
      headline: 'Two more lines.',
      detail: 'The Frobenius map gives p·Q and p²·Q almost free, which spares the other 189 bits.',
      columns: columnsAt(null, [
        ['add p·Q', 'f·chord'],
        ['add −p²·Q', 'f·chord'],
      ]),
    });
  }
  frames.push({
    headline: 'The final exponentiation sends f into GT.',
    detail: isLibraryValue
      ? "This is the library's own value of e(P, Q)."
      : "This pairing is a fixed power of the library's.",
    tone: 'good',
    columns: [previous(), { f: value, moves: ['', 'raise'] }],
  });
  return frames;
}
