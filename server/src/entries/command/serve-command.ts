import type { Command } from 'commander';
import { readSettings } from '../../foundation/settings';
import { runUntilSignal } from './run-until-signal';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('run the portal for real guests; needs PUBLIC_URL, GANGWAY_SECRET and SMTP_URL')
    .action(async () => {
      const settings = readSettings(process.env);
      // Loaded here, so that the other commands start quickly.
      const { openContext } = await import('../server/open-context');
      const { startServer } = await import('../server/server');
      const { publishBundledBuilds } = await import('../../workflows/releases/publish-bundled');
      const context = await openContext(settings, { purpose: 'production' });
      if (!settings.databaseUrl) {
        context.log.warn(
          'The embedded database never syncs to disk, so a power cut can lose or corrupt data. Set DATABASE_URL to use PostgreSQL.',
        );
      }
      if (settings.dataKeys.length === 0) {
        context.log.warn(
          "Passport numbers and guests' messages are stored unencrypted. Set GANGWAY_DATA_KEY to encrypt them.",
        );
      }
      await publishBundledBuilds(context);
      const server = await startServer(context);
      await runUntilSignal(server.stop);
    });
}
