// Round n is due at genesis + (n − 1) · period.
import { readInteger } from '../core/arguments.js';
import { MillerloopError, typeError } from '../core/errors.js';
import { readChain, type AnyChainInfo } from './chain.js';

function readTime(value: unknown): number {
  // A number could be seconds or milliseconds. This test also accepts another realm's Date.
  if (Object.prototype.toString.call(value) !== '[object Date]') {
    throw typeError('date', 'a Date', value);
  }
  const time = (value as Date).getTime();
  if (Number.isNaN(time)) throw new MillerloopError('INVALID_ARGUMENT', 'date is an invalid Date');
  return time;
}

/** The periods from genesis to `date`, with their fraction. */
function periodsUntil(info: unknown, date: unknown): number {
  const { genesisTime, period } = readChain(info);
  return (readTime(date) - 1000 * genesisTime) / (1000 * period);
}

/** The latest round that is due at `date`. A timelock to it can open up to one period early. */
export function roundAt(info: AnyChainInfo, date: Date): number {
  const periods = periodsUntil(info, date);
  if (periods >= 0) return Math.floor(periods) + 1;
  throw new MillerloopError('INVALID_ARGUMENT', "date is before the chain's first round");
}

/** The first round that is due no earlier than `date`. Lock to this one. */
export function roundAtOrAfter(info: AnyChainInfo, date: Date): number {
  return Math.max(Math.ceil(periodsUntil(info, date)), 0) + 1;
}

/** The time at which a round is due. */
export function timeOfRound(info: AnyChainInfo, round: number): Date {
  const { genesisTime, period } = readChain(info);
  const date = new Date(1000 * (genesisTime + (readInteger(round, 'round', 1) - 1) * period));
  if (!Number.isNaN(date.getTime())) return date;
  throw new MillerloopError('INVALID_ARGUMENT', `round ${round} is later than any Date`);
}
