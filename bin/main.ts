import { addDemoCommand } from '@gangway/demo';
import { addRemoteCommands } from '@gangway/kit';
import { createProgram, runProgram } from '@gangway/server/cli';

const program = createProgram();
addDemoCommand(program);
addRemoteCommands(program);
await runProgram(program);
