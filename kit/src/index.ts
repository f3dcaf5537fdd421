import { print } from '@gangway/server/cli';
import type { Command } from 'commander';
import { resolve } from 'node:path';
import { serveFromSource } from './serve-from-source';

/** What a feature team runs in a project of its own. None of it calls a portal. */
export function addRemoteCommands(program: Command): void {
  const remote = program
    .command('remote')
    .description('make and work on a remote in its own project');

  remote
    .command('create <name> <folder>')
    .description("make a team's project, with a page in the guests' menu")
    .action(async (name: string, folder: string) => {
      // Loaded here, so that the other commands start quickly.
      const { createProject } = await import('./create-project');
      await createProject(name, resolve(folder));
      const steps = [
        'npm install',
        'npm run dev',
        'npm test',
        'npm run build',
        `npx gangway deploy ${name} dist`,
      ];
      const text = [
        `Made ${name} in ${resolve(folder)}. There, run:`,
        ...steps.map((step) => `  ${step}`),
      ];
      print(program, { name, folder: resolve(folder) }, text.join('\n'));
    });

  remote
    .command('update <folder>')
    .description("give a team's project this version of the kit")
    .action(async (folder: string) => {
      const { putKit } = await import('./put-kit');
      await putKit(resolve(folder));
      print(
        program,
        { folder: resolve(folder) },
        `${resolve(folder)} has this kit. Run "npm install" there.`,
      );
    });

  remote
    .command('dev')
    .description('serve the remote in this folder from source, inside the demo')
    .action(serveFromSource);
}
