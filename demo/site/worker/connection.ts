import type { Realm, Reply, Request, Target } from './realm.js';

type Input<Task> = Task extends (input: infer I, realm: never) => unknown ? I : never;
type Output<Task> = Task extends (...args: never[]) => infer O ? Awaited<O> : never;
type Progress<Task> = Task extends (input: never, realm: Realm<infer P>) => unknown ? P : never;

/** The page's end of a worker. `Tasks` is the type of a section's tasks.ts. */
export interface Connection<Tasks> {
  call<Name extends keyof Tasks & string>(
    task: Name,
    input: Input<Tasks[Name]>,
    onProgress?: (progress: Progress<Tasks[Name]>) => void,
  ): Promise<Output<Tasks[Name]>>;
  /** Stops the worker at once. Calls under way, and later ones, reject. */
  close(): void;
}

interface Call {
  resolve(output: never): void;
  reject(error: Error): void;
  onProgress?(progress: never): void;
}

export function connect<Tasks>(target: Target, signal: AbortSignal): Connection<Tasks> {
  const worker = new Worker(new URL('./main.ts', import.meta.url), { type: 'module' });
  const calls = new Map<number, Call>();
  let lastId = 0;
  let failure: Error | undefined;

  function stop(message: string): void {
    failure ??= new Error(message);
    worker.terminate();
    for (const { reject } of calls.values()) reject(failure);
    calls.clear();
  }
  const close = () => stop('The work was cancelled');

  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
    const call = calls.get(data.id);
    if ('progress' in data) return call?.onProgress?.(data.progress as never);
    calls.delete(data.id);
    if ('error' in data) call?.reject(new Error(data.error));
    else call?.resolve(data.output as never);
  });
  worker.addEventListener('error', ({ message }) =>
    stop(`The worker stopped: ${message || 'its script did not load'}. Reload the page`),
  );
  signal.addEventListener('abort', close);

  return {
    close,
    call: (task, input, onProgress) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        calls.set(++lastId, { resolve, reject, onProgress });
        worker.postMessage({ id: lastId, target, task, input } satisfies Request);
      }),
  };
}
