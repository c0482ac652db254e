export const BYTES_PER_BLOB = 131_072;
export const BYTES_PER_CELL = 2048;
export const BYTES_PER_COMMITMENT = 48;
export const BYTES_PER_FIELD_ELEMENT = 32;
export const BYTES_PER_PROOF = 48;
export const CELLS_PER_EXT_BLOB = 128;
export const FIELD_ELEMENTS_PER_BLOB = 4096;
export const FIELD_ELEMENTS_PER_CELL = 64;
