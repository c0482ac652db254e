interface Watch<T> {
  readonly watchers: Set<T>;
  listener(): void;
}

/**
 * Listens once to each signal, however many calls share it. A signal searches its listeners at
 * each change, and Node warns of a leak at the eleventh.
 */
export class SharedSignals<T> {
  readonly #watches = new Map<AbortSignal, Watch<T>>();

  constructor(private readonly onAbort: (watchers: T[], reason: unknown) => void) {}

  watch(signal: AbortSignal, watcher: T): void {
    let watch = this.#watches.get(signal);
    if (!watch) {
      const watchers = new Set<T>();
      watch = { watchers, listener: () => this.onAbort([...watchers], signal.reason) };
      signal.addEventListener('abort', watch.listener);
      this.#watches.set(signal, watch);
    }
    watch.watchers.add(watcher);
  }

  unwatch(signal: AbortSignal, watcher: T): void {
    const watch = this.#watches.get(signal);
    if (!watch?.watchers.delete(watcher) || watch.watchers.size > 0) return;
    this.#watches.delete(signal);
    signal.removeEventListener('abort', watch.listener);
  }
}
