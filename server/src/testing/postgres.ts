import { execFile, execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './free-port';

export interface Postgres {
  /** Makes an empty database and gives its URL. */
  createDatabase: () => Promise<string>;
  /** Runs `work` while the server is down. */
  whileStopped: (work: () => Promise<void>) => Promise<void>;
  remove: () => Promise<void>;
}

/** Debian keeps the server's programs off the PATH. */
function program(name: string): string {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  return versions.map((version) => join(debian, version, 'bin', name)).findLast(existsSync) ?? name;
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
    promisify(execFile)(program(name), ['-D', 'data', ...args], { ...user, cwd: folder });

  const port = await freePort();
  const options = `-h 127.0.0.1 -p ${port} -c unix_socket_directories=`;
  const start = () => run('pg_ctl', '-o', options, '-l', 'log', '-w', 'start');
  const stop = () => run('pg_ctl', '-m', 'fast', '-w', 'stop');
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
    whileStopped: async (work) => {
      await stop();
      await work().finally(start);
    },
    remove: async () => {
      await stop();
      await rm(folder, { recursive: true });
    },
  };
}
