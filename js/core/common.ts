// What every curve entry exports unchanged.
export { supportedBackends, type Backend } from './builds.js';
export { bytesToHex, hexToBytes, utf8ToBytes, type Bytes } from './bytes.js';
export { MillerloopError, type ErrorCode } from './errors.js';
export type { Init, InitOptions, ModuleSource } from './init.js';
export type { CurveName, HashName } from './types.js';
export type { Verdict } from './verdict.js';
