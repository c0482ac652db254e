// Sorts the benchmarks into the groups that the page offers, by their names without the curve.

export type Groups = Record<string, (operation: string) => boolean>;

const matching = (pattern: RegExp) => (operation: string) => pattern.test(operation);

export const SCALING: Groups = {
  'Multi-scalar multiplication': matching(/^scaling: G1 terms/),
  'Product of pairings': matching(/^scaling: pairs/),
};

export const POOL: Groups = {
  'A batch of signatures': matching(/^pool .*signatures/),
  'A large MSM': matching(/^pool .*MSM/),
  'A Groth16 proof': matching(/^pool .*Groth16/),
  'All of these': matching(/^pool /),
};

const NAMED: Groups = {
  Highlights: matching(/^(pairing|G[12] mul|GT pow|BLS (sign|verify))$/),
  Pairings: matching(/^(pairing|product of)/),
  'Scalars (Fr)': matching(/^Fr /),
  G1: matching(/^G1 /),
  G2: matching(/^G2 /),
  GT: matching(/^GT /),
  'BLS signatures': matching(/^BLS /),
  'KZG and blobs': matching(/kzg|blob|cell/i),
  Groth16: matching(/^groth16 /),
};

export const OPERATIONS: Groups = {
  ...NAMED,
  'Other protocols': (operation) =>
    !Object.values({ ...NAMED, ...SCALING, ...POOL }).some((includes) => includes(operation)),
};

export const withoutCurve = (name: string) => name.slice(name.indexOf(' ') + 1);

/** A benchmark's name, without its curve and its family. */
export const shortName = (name: string) => withoutCurve(name).replace(/^.*?: /, '');
