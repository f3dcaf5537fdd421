import {
  deployCall,
  listReleasesCall,
  promoteCall,
  rollBackCall,
  withdrawCall,
  type ReleaseOutcome,
} from '@gangway/shared/contract';
import { Option, type Command } from 'commander';
import { readBuild } from '../../workflows/releases/read-build';
import { callServer } from './client';
import { print } from './output';
import { describeOutcome, describeRemote } from './release-text';

export function addReleaseCommands(program: Command): void {
  function printOutcome({ data }: { data: ReleaseOutcome }) {
    print(program, data, describeOutcome(data));
  }

  program
    .command('deploy <remote> <folder>')
    .description('upload a build of a remote or of the shell, and make it live')
    .option('--preview', 'print a link that shows it in one tab, and change nothing for guests')
    .addOption(
      new Option('--canary <percent>', 'serve it to this share of browsers only')
        .argParser((text) => Number(text.replace(/%$/, '')))
        .conflicts('preview'),
    )
    .action(
      async (remote: string, folder: string, options: { preview?: true; canary?: number }) => {
        const { manifest, files } = await readBuild(folder);
        const encoded = [...files].map(
          ([name, content]) => [name, content.toString('base64')] as const,
        );
        const body = { manifest, files: Object.fromEntries(encoded), ...options };
        printOutcome(await callServer(deployCall, { params: { remote }, body }));
      },
    );

  program
    .command('promote <remote> <id>')
    .description('make a stored release, such as a canary or a preview, live for everyone')
    .action((remote: string, id: string) =>
      callServer(promoteCall, { params: { remote }, body: { id } }).then(printOutcome),
    );

  program
    .command('rollback <remote>')
    .description('end the canary if there is one, or else return to the release before')
    .option('--to <id>', 'go back as far as this release')
    .action((remote: string, { to }: { to?: string }) =>
      callServer(rollBackCall, { params: { remote }, body: { to } }).then(printOutcome),
    );

  program
    .command('withdraw <remote>')
    .description("take an added remote's pages and menu entries away, until it is deployed again")
    .action((remote: string) =>
      callServer(withdrawCall, { params: { remote } }).then(printOutcome),
    );

  program
    .command('releases [remote]')
    .description('show what is live, who did what, and the failures that browsers reported')
    .action(async (remote: string | undefined) => {
      const { data: reports } = await callServer(listReleasesCall, { query: { remote } });
      print(
        program,
        reports,
        reports.map((report) => describeRemote(report, reports.length > 1)).join('\n\n'),
      );
    });
}
