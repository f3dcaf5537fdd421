import { createProgram, runProgram } from '@gangway/server/cli';

await runProgram(createProgram());
