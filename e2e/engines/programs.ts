import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** The programs that one test starts, in a home folder of their own. */
export class Programs {
  private readonly stops: (() => Promise<unknown>)[] = [];

  private constructor(readonly home: string) {}

  static async create() {
    return new Programs(await mkdtemp(join(tmpdir(), 'gangway-browser-')));
  }

  /** Gives the lines that it prints. */
  start(program: string, args: string[], settings: Record<string, string> = {}) {
    const env = { PATH: process.env.PATH, HOME: this.home, ...settings };
    const child = spawn(program, args, { env, detached: true });
    const closed = once(child, 'close');
    this.stops.unshift(() => {
      // Its whole group, since a browser is many processes.
      if (child.exitCode === null && !child.signalCode) process.kill(-child.pid!);
      return closed;
    });
    return { stdout: createInterface(child.stdout), stderr: createInterface(child.stderr) };
  }

  async stopAll() {
    for (const stop of this.stops) await stop();
    await rm(this.home, { recursive: true });
  }
}

/** Waits for a program to print a line with this pattern, and gives what matched. */
export async function printed(lines: NodeJS.EventEmitter, pattern: RegExp) {
  let output = '';
  for await (const [line] of on(lines, 'line', { close: ['close'] })) {
    const match = pattern.exec(line);
    if (match) return match[0];
    output += `\n${line}`;
  }
  throw new Error(`A program ended before it printed ${pattern}.${output}`);
}
