import { MAIL_BACKLOG_PATH, type MailBacklog, type UnsentLetter } from '@gangway/shared/contract';
import type { Command } from 'commander';
import { callServer } from './client';
import { print } from './output';

function describe({ queuedAt, isGivenUp, kind, to, cause }: UnsentLetter): string {
  const state = isGivenUp ? 'given up' : 'late';
  return [queuedAt, state, kind, to ?? 'the brand', cause ?? 'not tried'].join('\t');
}

export function addMailCommand(program: Command): void {
  program
    .command('mail')
    .description('count the mail that is waiting, and list what is late or was given up')
    .action(async () => {
      const backlog = await callServer<MailBacklog>('GET', MAIL_BACKLOG_PATH);
      const { waiting, late, givenUp, letters } = backlog;
      const counts = `${waiting} waiting, ${late} for over an hour. ${givenUp} given up in the last 7 days.`;
      print(program, backlog, [counts, ...letters.map(describe)].join('\n'));
    });
}
