import { freePort } from '@gangway/server/testing';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, open, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { GANGWAY } from '../../demo';

export interface Served {
  url: string;
  env: Record<string, string>;
  /** Holds its log, and Gangway's admin token. */
  dataDir: string;
  /** Gives the most memory that the process ever held, in MB. */
  stop: () => Promise<number>;
}

const REPORT_MEMORY = `data:text/javascript,
  process.on('exit', () => console.log('maxRSS', process.resourceUsage().maxRSS))`;

/** Runs a server in a process of its own, logging to a file, and waits for its `/healthz`. */
export async function serve(args: string[], settings: Record<string, string>): Promise<Served> {
  const dataDir = await mkdtemp(join(tmpdir(), 'gangway-bench-'));
  const port = String(await freePort());
  const url = `http://127.0.0.1:${port}`;
  const env = { ...settings, PORT: port, PUBLIC_URL: url, GANGWAY_DATA_DIR: dataDir };
  const logFile = join(dataDir, 'log');
  const log = await open(logFile, 'w');
  const child = spawn(process.execPath, ['--import', REPORT_MEMORY, ...args], {
    env,
    stdio: ['ignore', log.fd, 'inherit'],
  });
  const closed = once(child, 'close');
  await log.close();

  while (!(await fetch(`${url}/healthz`).catch(() => null))?.ok) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`${args[0]} did not start.`);
    await pause(100);
  }

  let stopped: Promise<number> | undefined;
  async function stop() {
    child.kill();
    await closed;
    const kilobytes = /^maxRSS (\d+)$/m.exec(await readFile(logFile, 'utf8'))?.[1];
    await rm(dataDir, { recursive: true });
    return (Number(kilobytes) * 1024) / 1e6;
  }
  return { url, env, dataDir, stop: () => (stopped ??= stop()) };
}

export function serveGangway(databaseUrl: string, smtpUrl: string): Promise<Served> {
  return serve([GANGWAY, 'serve'], {
    DATABASE_URL: databaseUrl,
    SMTP_URL: smtpUrl,
    // So that guests can arrive from addresses of their own.
    TRUST_PROXY: 'true',
    GANGWAY_SECRET: 'a secret that is only used by the benchmark',
  });
}

export async function adminTokenOf({ dataDir }: Served): Promise<string> {
  return (await readFile(join(dataDir, 'admin-token'), 'utf8')).trim();
}
