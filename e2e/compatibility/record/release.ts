// `npm run record:release -- [folder]` records a built checkout, by default this one.
import type { Command } from 'commander';
import { zipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeCommand } from '../command-breaks';
import { describeTypes } from '../describe-types';
import { RELEASED, ROOT } from '../released';
import { recordDatabase } from './database';

const checkout = resolve(process.env.INIT_CWD ?? '', process.argv[2] ?? ROOT);
const git = (...args: string[]) => execFileSync('git', args, { cwd: checkout }).toString().trim();
const load = (file: string) => import(pathToFileURL(join(checkout, file)).href);

async function commandOf(): Promise<Command> {
  const program = (await load('server/src/entries/command/index.ts')).createProgram();
  (await load('demo/src/index.ts')).addDemoCommand(program);
  return program;
}

function zipRemotes(): Uint8Array {
  const files = readdirSync(checkout)
    .filter((name) => name.startsWith('mf-'))
    .flatMap((workspace) => {
      const dist = join(checkout, workspace, 'dist');
      return readdirSync(dist).map((name) => [
        `${workspace.slice(3)}/${name}`,
        readFileSync(join(dist, name)),
      ]);
    });
  return zipSync(Object.fromEntries(files), { level: 9, mtime: '2000-01-01T12:00' });
}

if (git('status', '--porcelain')) {
  console.error(`${checkout} has changes that are not committed, so it is not a release.`);
  process.exit(1);
}

const files = {
  'commit.txt': `${git('rev-parse', 'HEAD')}\n`,
  'shared.d.ts': describeTypes(checkout),
  'platform.txt': readFileSync(join(checkout, 'shared/platform/surface.txt')),
  'command.txt': `${describeCommand(await commandOf()).join('\n')}\n`,
  'remotes.zip': zipRemotes(),
  ...(await recordDatabase(await load('server/src/testing/index.ts'), checkout)),
};
for (const [name, content] of Object.entries(files)) writeFileSync(join(RELEASED, name), content);
