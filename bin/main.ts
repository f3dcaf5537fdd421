import { addDemoCommand } from '@gangway/demo';
import { createProgram, runProgram } from '@gangway/server/cli';

const program = createProgram();
addDemoCommand(program);
await runProgram(program);
