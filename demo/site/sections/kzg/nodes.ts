/** The x coordinates of the points that the user drags. */
export const XS = [0, 2, 4, 6, 8];

/** With whole numbers at `XS`, the polynomial's value at any whole x is a multiple of 1/128. */
export const DENOMINATOR = 128;

export const CELLS = 128;
/** One blob, less its end marker. */
export const MAX_FILE_BYTES = 126_975;
