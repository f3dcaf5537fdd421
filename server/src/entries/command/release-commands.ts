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
import { CommandError, print } from './output';
import { describeFailing, describeOutcome, describeRemote } from './release-text';

function encode(files = new Map<string, Buffer>()): Record<string, string> {
  return Object.fromEntries(
    [...files].map(([name, content]) => [name, content.toString('base64')]),
  );
}

/** Named to the server, so that two people who roll back at once take one step between them. */
async function releaseToLeave(remote: string): Promise<string | undefined> {
  const [report] = (await callServer(listReleasesCall, { query: { remote } })).data;
  return (report?.canary ?? report?.stopped)?.id ?? report?.live ?? undefined;
}

export function addReleaseCommands(program: Command): void {
  function printOutcome({ data }: { data: ReleaseOutcome }) {
    if (data.warning) process.stderr.write(`gangway: warning: ${data.warning}\n`);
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
        const { manifest, files, sourceMaps } = await readBuild(folder);
        const body = { manifest, files: encode(files), sourceMaps: encode(sourceMaps), ...options };
        printOutcome(await callServer(deployCall, { params: { remote }, body }));
      },
    );

  program
    .command('promote <remote> <id>')
    .description('make a stored release, such as a canary or a preview, live for everyone')
    .option('--force', 'even if it is a canary that ended itself')
    .action((remote: string, id: string, { force }: { force?: true }) =>
      callServer(promoteCall, { params: { remote }, body: { id, force } }).then(printOutcome),
    );

  program
    .command('rollback <remote>')
    .description('end the canary if there is one, or else return to the release before')
    .option('--to <id>', 'go back as far as this release')
    .option('--from <id>', 'move only if this is the canary or the live release')
    .action(async (remote: string, { to, ...options }: { to?: string; from?: string }) => {
      const from = options.from ?? (to ? undefined : await releaseToLeave(remote));
      printOutcome(await callServer(rollBackCall, { params: { remote }, body: { to, from } }));
    });

  program
    .command('withdraw <remote>')
    .description("take an added remote's pages and menu entries away, until it is deployed again")
    .action((remote: string) =>
      callServer(withdrawCall, { params: { remote } }).then(printOutcome),
    );

  program
    .command('releases [remote]')
    .description('show what is live, who did what, and the failures that browsers reported')
    .option('--check', 'fail while a live release or a canary is failing')
    .action(async (remote: string | undefined, { check }: { check?: true }) => {
      const { data: reports } = await callServer(listReleasesCall, { query: { remote } });
      const text = reports.map((report) => describeRemote(report, reports.length > 1)).join('\n\n');
      const failing = check ? reports.flatMap(describeFailing) : [];
      if (failing.length > 0) throw new CommandError(failing.join(' '), { data: reports }, [text]);
      print(program, reports, text);
    });
}
