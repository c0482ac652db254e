// A worker's main file. scripts/build/worker.mjs bundles it into the string that the pool starts.
import { createCurve } from '../core/curve.js';
import { MillerloopError } from '../core/errors.js';
import { WasmModule } from '../core/module.js';
import type { CurveName } from '../core/types.js';
import { KeyReader } from '../groth16/verifier.js';
import type { Engine, Reply, Request } from './messages.js';
import { TASKS, type Context } from './tasks.js';
import { nodeModule } from './thread.js';

const contexts = new Map<CurveName, Context>();

function contextOf({ parameters, core, proofs }: Engine): Context {
  let context = contexts.get(parameters.name);
  if (!context) {
    const curve = createCurve(parameters, core);
    const unset = new WasmModule(curve.name, 'proofs', '');
    context = { curve, proofs: unset, keys: new KeyReader(curve) };
    contexts.set(curve.name, context);
  }
  if (proofs) context.proofs.choose(context.curve.backend(), proofs);
  return context;
}

function answer({ engine, task, input }: Request): Reply {
  try {
    return { output: TASKS[task](contextOf(engine), input as never) };
  } catch (error) {
    if (!(error instanceof MillerloopError)) throw error;
    return { error: { code: error.code, message: error.message } };
  }
}

const port = nodeModule('worker_threads')?.parentPort;
if (port) port.on('message', (request: Request) => port.postMessage(answer(request), []));
else onmessage = ({ data }: MessageEvent<Request>) => postMessage(answer(data));
