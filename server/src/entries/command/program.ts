import { Command, CommanderError } from 'commander';
import { addAdminCommand } from './admin-command';
import { addImportCommand } from './import-command';
import { addMailCommand } from './mail-command';
import { addExportCommand, addViewAsCommand } from './office-commands';
import { CommandError, wantsJson } from './output';
import { addReleaseCommands } from './release-commands';
import { addServeCommand } from './serve-command';
import { addStatementCommand } from './statement-command';
import { addTokenCommand } from './token-command';

export function createProgram(): Command {
  const program = new Command('gangway')
    .description('A guest portal for sailing trip operators')
    .option('--json', 'print the result as JSON')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();
  addServeCommand(program);
  addAdminCommand(program);
  addImportCommand(program);
  addExportCommand(program);
  addStatementCommand(program);
  addViewAsCommand(program);
  addReleaseCommands(program);
  addTokenCommand(program);
  addMailCommand(program);
  return program;
}

export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError && error.code.startsWith('commander.help')) {
      process.exitCode = error.exitCode;
      return;
    }
    const cause = (error as Error).message.replace(/^error: /, '').replace(/\s*\n\s*/g, ' ');
    const { data = {}, lines = [] } = error instanceof CommandError ? error : {};
    const result = wantsJson(program) ? [JSON.stringify({ error: cause, ...data })] : lines;
    process.stdout.write(result.map((line) => `${line}\n`).join(''), () => {
      // A server that failed halfway through starting still has handles open.
      process.stderr.write(`gangway: ${cause}\n`, () => process.exit(1));
    });
  }
}
