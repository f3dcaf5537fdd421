import { print, runUntilSignal } from '@gangway/server/cli';
import type { Command } from 'commander';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from './seed/accounts';

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description('run the whole product on 127.0.0.1, with demo data and an inbox')
    .action(async () => {
      // Loaded here, so that the other commands start without the server.
      const { startDemo } = await import('./start-demo');
      const { url, stop } = await startDemo(process.env);
      const stopped = runUntilSignal(stop);

      const inbox = `${url}/demo/inbox`;
      const accounts = Object.entries(DEMO_ACCOUNTS).map(([email, has]) => ({ email, has }));
      const lines = [
        `Gangway is running at ${url}`,
        `Its mail arrives at   ${inbox}`,
        '',
        `Sign in with the password "${DEMO_PASSWORD}":`,
        ...accounts.map(({ email, has }) => `  ${email.padEnd(19)} ${has}`),
      ];
      print(program, { url, inbox, password: DEMO_PASSWORD, accounts }, lines.join('\n'));
      await stopped;
    });
}
