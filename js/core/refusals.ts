import { MillerloopError } from './errors.js';
import type { Refusal } from './wasm.js';

/** Whether a wasm function refused its input. */
export function isRefusal(reply: object): reply is Refusal {
  return reply instanceof Error;
}

/** The error for a refusal of the argument called `name`. */
export function refusalError({ code, message }: Refusal, name: string): MillerloopError {
  return new MillerloopError(code, `${name} ${message}`);
}

/** A reply, or else its refusal, thrown. For a list, `name` is made from the refused item's index. */
export function accepted<Reply extends object>(
  reply: Reply | Refusal,
  name: string | ((index: number) => string),
): Reply {
  if (!isRefusal(reply)) return reply;
  throw refusalError(reply, typeof name === 'string' ? name : name(reply.index));
}
