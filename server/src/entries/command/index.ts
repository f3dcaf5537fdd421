export { installDir } from '../../foundation/install-dir';
export { print } from './output';
export { createProgram, runProgram } from './program';
export { runUntilSignal } from './run-until-signal';
