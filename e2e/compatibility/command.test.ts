import { addDemoCommand } from '@gangway/demo';
import { createProgram } from '@gangway/server/cli';
import { expect, test } from '@jest/globals';
import { commandBreaks, describeCommand } from './command-breaks';
import { released } from './released';

function breaksAfter(edit) {
  const program = createProgram();
  addDemoCommand(program);
  edit(Object.fromEntries([program, ...program.commands].map((each) => [each.name(), each])));
  return commandBreaks(released('command.txt').trim().split('\n'), describeCommand(program));
}

test('every subcommand, argument and flag of the release is still taken', () => {
  expect(breaksAfter(() => undefined)).toEqual([]);
});

test.each([
  ['gone: gangway demo', ({ demo }) => demo.name('try')],
  ['gone: gangway deploy takes --preview', ({ deploy }) => deploy.options.splice(0)],
  ['new: gangway serve needs argument 1', ({ serve }) => serve.argument('<port>')],
  ['new: gangway serve needs --port', ({ serve }) => serve.requiredOption('--port <port>')],
])('a break is named: %s', (line, edit) => {
  expect(breaksAfter(edit)).toContain(line);
});

test('a new subcommand, optional argument or flag is an addition', () => {
  const add = ({ gangway, serve }) => {
    gangway.command('more').argument('<name>');
    serve.argument('[port]').option('--quiet');
  };
  expect(breaksAfter(add)).toEqual([]);
});
