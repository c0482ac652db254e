/** An item's place in a queue. */
export interface Place<T> {
  readonly item: T;
  previous?: Place<T>;
  next?: Place<T>;
}

/** A linked list, as an array's `shift` and `filter` take longer the more calls are waiting. */
export class Queue<T> {
  #first?: Place<T>;
  #last?: Place<T>;

  /** The place of the item that has waited longest. */
  get first(): Place<T> | undefined {
    return this.#first;
  }

  add(item: T): Place<T> {
    const place: Place<T> = { item, previous: this.#last };
    if (this.#last) this.#last.next = place;
    else this.#first = place;
    this.#last = place;
    return place;
  }

  /** Takes out a place that is in the queue. */
  remove({ previous, next }: Place<T>): void {
    if (previous) previous.next = next;
    else this.#first = next;
    if (next) next.previous = previous;
    else this.#last = previous;
  }
}
