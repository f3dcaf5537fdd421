import { getMailBacklogCall, type UnsentMail } from '@gangway/shared/contract';
import type { Command } from 'commander';
import { callServer } from './client';
import { print } from './output';

function describe({ queuedAt, isGivenUp, kind, to, cause }: UnsentMail): string {
  const state = isGivenUp ? 'given up' : 'late';
  return [queuedAt, state, kind, to ?? 'the brand', cause ?? 'not tried'].join('\t');
}

export function addMailCommand(program: Command): void {
  program
    .command('mail')
    .description('count the mail that is waiting, and list what is late or was given up')
    .action(async () => {
      const { data: backlog } = await callServer(getMailBacklogCall);
      const { waiting, late, givenUp, letters: unsent } = backlog;
      const counts = `${waiting} waiting, ${late} for over an hour. ${givenUp} given up in the last 7 days.`;
      print(program, backlog, [counts, ...unsent.map(describe)].join('\n'));
    });
}
