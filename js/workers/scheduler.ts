// Runs the parts of jobs on a set of workers, first come, first served.
import { readObject, readOptions } from '../core/arguments.js';
import { MillerloopError, typeError } from '../core/errors.js';
import { send } from './messages.js';
import type { Engine, Reply, Request, TaskInput, TaskName, TaskOutput } from './messages.js';
import { startThread, type Thread } from './thread.js';

/** One call of the pool, as the code that splits it sees it. */
export interface Job {
  /** The number of workers that the pool may use. */
  readonly size: number;
  /** The workers that this job would get if they were divided among the unfinished jobs. */
  fairShare(): number;
  /** Runs a task that is `share` of the job. If the job ends first, the promise stays pending. */
  run<T extends TaskName>(
    engine: Engine,
    task: T,
    input: TaskInput<T>,
    share: number,
  ): Promise<TaskOutput<T>>;
}

interface JobState {
  isOver: boolean;
  fail(error: unknown): void;
}

interface Part {
  readonly job: JobState;
  readonly request: Request;
  finish(output: never): void;
}

interface Slot {
  readonly thread: Thread;
  part?: Part;
}

function readJobOptions(options: unknown) {
  const { signal, onProgress } = readOptions(options, ['signal', 'onProgress']);
  if (signal !== undefined) {
    const { addEventListener } = readObject(signal, 'signal');
    if (typeof addEventListener !== 'function') throw typeError('signal', 'an AbortSignal', signal);
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw typeError('onProgress', 'a function', onProgress);
  }
  return { signal, onProgress } as { signal?: AbortSignal; onProgress?(fraction: number): void };
}

const closedError = () => new MillerloopError('POOL_CLOSED', 'The pool has been closed');

const workerError = (why: string, cause: unknown) =>
  new MillerloopError('WORKER_FAILED', `A worker of the pool failed: ${why}`, { cause });

export class Scheduler {
  readonly #slots = new Set<Slot>();
  readonly #jobs = new Set<JobState>();
  readonly #stopping = new Set<Promise<unknown>>();
  #queue: Part[] = [];
  #isClosed = false;

  constructor(
    readonly size: number,
    private readonly source: string,
  ) {}

  /** Runs `split`, and gives its result unless a part fails, or the job is cancelled, before it. */
  start<T>(options: unknown, split: (job: Job) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const { signal, onProgress } = readJobOptions(options);
      if (this.#isClosed) throw closedError();

      const end = () => {
        state.isOver = true;
        signal?.removeEventListener('abort', abort);
        this.#forget(state);
      };
      const state: JobState = { isOver: false, fail: (error) => (end(), reject(error)) };
      const abort = () => {
        const cause: unknown = signal?.reason;
        state.fail(new MillerloopError('ABORTED', 'The job was cancelled', { cause }));
        // Wasm cannot be interrupted, but a worker is quick to replace.
        for (const slot of this.#slots) if (slot.part?.job === state) this.#drop(slot);
        this.#dispatch();
      };
      if (signal?.aborted) return abort();
      signal?.addEventListener('abort', abort);
      this.#jobs.add(state);

      let progress = 0;
      const advance = (share: number) => {
        progress += share;
        // Only the finished job reports one.
        if (share > 0 && progress < 1 - 1e-9) onProgress?.(progress);
      };
      const run: Job['run'] = (engine, task, input, share) =>
        new Promise((done) => {
          if (state.isOver) return;
          const finish = (output: never) => (advance(share), done(output));
          this.#queue.push({ job: state, request: { engine, task, input }, finish });
          this.#dispatch();
        });

      const fairShare = () => Math.ceil(this.size / Math.max(1, this.#jobs.size));
      split({ size: this.size, fairShare, run })
        .then((result) => {
          if (state.isOver) return;
          end();
          onProgress?.(1);
          resolve(result);
        })
        .catch(state.fail);
    });
  }

  /** Fails every unfinished job, and waits until the workers have stopped. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const job of this.#jobs) job.fail(closedError());
    for (const slot of this.#slots) this.#drop(slot);
    await Promise.all(this.#stopping);
  }

  /** A part that is still running finishes unheard, and nobody waits for it. */
  #forget(job: JobState): void {
    this.#jobs.delete(job);
    this.#queue = this.#queue.filter((part) => part.job !== job);
    this.#updateKeepAlive();
  }

  #updateKeepAlive(): void {
    for (const { thread } of this.#slots) thread.keepAlive(this.#jobs.size > 0);
  }

  #dispatch(): void {
    while (this.#queue.length > 0) {
      let slot = [...this.#slots].find(({ part }) => !part);
      if (!slot && this.#slots.size === this.size) break;
      const part = this.#queue.shift() as Part;
      try {
        slot ??= this.#spawn();
        send(slot.thread, part.request);
        slot.part = part;
      } catch (cause) {
        part.job.fail(workerError(`it could not start its task (${String(cause)})`, cause));
      }
    }
    this.#updateKeepAlive();
  }

  #spawn(): Slot {
    const slot: Slot = {
      thread: startThread(this.source, {
        onMessage: (reply: Reply) => this.#receive(slot, reply),
        onDeath: (why, cause) => {
          if (!this.#slots.has(slot)) return;
          this.#drop(slot);
          slot.part?.job.fail(workerError(why, cause));
          this.#dispatch();
        },
      }),
    };
    this.#slots.add(slot);
    return slot;
  }

  #receive(slot: Slot, reply: Reply): void {
    const { part } = slot;
    slot.part = undefined;
    if (part && !part.job.isOver) {
      try {
        if ('error' in reply) throw new MillerloopError(reply.error.code, reply.error.message);
        part.finish(reply.output as never);
      } catch (error) {
        part.job.fail(error);
      }
    }
    this.#dispatch();
  }

  #drop(slot: Slot): void {
    this.#slots.delete(slot);
    slot.thread.keepAlive(true);
    const stopped = slot.thread.stop().finally(() => this.#stopping.delete(stopped));
    this.#stopping.add(stopped);
  }
}
