export const PARTIES = ['Alice', 'Bob', 'Carol'];

/** The six messages of the round, as indices into `PARTIES`. */
export const MESSAGES = PARTIES.flatMap((_, from) =>
  PARTIES.flatMap((_, to) => (from === to ? [] : [{ from, to }])),
);

export const nameOf = (message: number) =>
  `${PARTIES[MESSAGES[message].from]} to ${PARTIES[MESSAGES[message].to]}`;

export interface Attack {
  kind: 'none' | 'flip' | 'replace';
  /** An index into `MESSAGES`. */
  message: number;
}
