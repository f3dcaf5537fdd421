import { execFile, execFileSync } from 'node:child_process';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from '../../../scripts/free-port.js';
import { findPostgres } from '../../../scripts/system-programs.js';

export interface Postgres {
  /** Makes an empty database and gives its URL. */
  createDatabase: () => Promise<string>;
  /** Runs `work` while the server is down. An `immediate` stop is a crash, with recovery after it. */
  whileStopped: (work: () => Promise<void>, mode?: 'fast' | 'immediate') => Promise<void>;
  remove: () => Promise<void>;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A real PostgreSQL on loopback, in a temporary folder. */
export async function startPostgres(): Promise<Postgres> {
  const folder = await mkdtemp(join(tmpdir(), 'gangway-postgres-'));
  const user = unprivilegedUser();
  if (user) await chown(folder, user.uid, user.gid);
  const run = (name: string, ...args: string[]) =>
    promisify(execFile)(findPostgres(name) ?? name, ['-D', 'data', ...args], {
      ...user,
      cwd: folder,
    });

  const port = await freePort();
  const options = `-h 127.0.0.1 -p ${port} -c unix_socket_directories=`;
  const start = () => run('pg_ctl', '-o', options, '-l', 'log', '-w', 'start');
  const stop = (mode = 'fast') => run('pg_ctl', '-m', mode, '-w', 'stop');
  const urlOf = (database: string) => `postgres://gangway@127.0.0.1:${port}/${database}`;
  await run('initdb', '-U', 'gangway', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  await start();

  let databases = 0;
  return {
    createDatabase: async () => {
      const name = `gangway_${++databases}`;
      const client = new pg.Client(urlOf('postgres'));
      await client.connect();
      await client.query(`create database ${name}`);
      await client.end();
      return urlOf(name);
    },
    whileStopped: async (work, mode) => {
      await stop(mode);
      await work().finally(start);
    },
    remove: async () => {
      await stop();
      await rm(folder, { recursive: true });
    },
  };
}
