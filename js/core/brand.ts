/** The name of the one property that a value shows. It is all that a clone of the value keeps. */
export const FINGERPRINT = 'millerloopFingerprint';

/** Marks the objects that this copy of the library made. A Proxy or a copy of one lacks the mark. */
export class Branded {
  // oxlint-disable-next-line no-unused-private-class-members
  readonly #mark: undefined;

  static marks(value: object): boolean {
    return #mark in value;
  }
}
