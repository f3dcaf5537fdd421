import { freePort } from '@gangway/server/testing';
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const GANGWAY = join(import.meta.dirname, '..', 'bin', 'gangway.js');

/** Optimising PGlite's WebAssembly costs more CPU than a whole test, and never pays back. */
const SHORT_LIVED = '--liftoff-only';

export const PASSWORD = 'sail-away';

/** Runs the built command, untouched by the settings of whoever runs the tests. */
export function runGangway(env: Record<string, string>, ...args: string[]) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [GANGWAY, ...args], { env }, (error, stdout, stderr) =>
      resolve({ code: Number(error?.code ?? 0), stdout, stderr }),
    );
  });
}

/** `gangway demo` in a process, on a port and in a folder of its own. */
export class Demo {
  /** Everything that the server has printed. */
  output = '';
  private process?: ChildProcess;

  private constructor(
    readonly dataDir: string,
    readonly url: string,
    readonly env: Record<string, string>,
    private readonly command: string,
  ) {}

  static async start(dataDir: string, settings: Record<string, string> = {}, command = GANGWAY) {
    const port = await freePort();
    const env = { PORT: String(port), GANGWAY_DATA_DIR: dataDir, LOG_LEVEL: 'info', ...settings };
    const demo = new Demo(dataDir, `http://127.0.0.1:${port}`, env, command);
    await demo.launch();
    return demo;
  }

  async launch() {
    const child = spawn(process.execPath, [SHORT_LIVED, this.command, 'demo'], { env: this.env });
    this.process = child;
    child.stderr.on('data', (text) => (this.output += text));
    await new Promise<void>((resolve, reject) => {
      child.once('close', () => reject(new Error(`The demo did not start:\n${this.output}`)));
      createInterface(child.stdout).on('line', (line) => {
        this.output += `${line}\n`;
        if (line.startsWith('Gangway is running')) resolve();
      });
    });
  }

  /** Gives the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const child = this.process;
    if (child?.kill(signal)) await once(child, 'close');
    return child?.exitCode;
  }

  /** Runs a client command against this demo. */
  gangway(...args: string[]) {
    return runGangway(this.env, ...args);
  }

  async importFile(name: string, content: string | Uint8Array, ...flags: string[]) {
    const file = join(this.dataDir, name);
    await writeFile(file, content);
    return this.gangway('import', file, ...flags);
  }

  /** `call('GET /v2/gv/booking', token)` */
  async call(request: string, token?: string, body?: object) {
    const [method, path] = request.split(' ');
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && { 'content-type': 'application/json' }),
    };
    const response = await fetch(this.url + path, { method, headers, body: JSON.stringify(body) });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('content-type')?.includes('json');
    const text = bytes.toString();
    return { status: response.status, bytes, text, json: isJson ? JSON.parse(text) : undefined };
  }

  async tokenOf(email: string, password = PASSWORD): Promise<string> {
    return (await this.call('POST /v2/gv/login', undefined, { email, password })).json.token;
  }

  /** The booking on the wire, as this guest receives it. */
  async booking(email: string, reference: string) {
    const { json } = await this.call(`GET /v2/gv/booking/${reference}`, await this.tokenOf(email));
    return json.data.guestBooking.booking;
  }

  async inbox(): Promise<{ to: string; subject: string; text: string; html: string }[]> {
    return (await this.call('GET /demo/inbox.json')).json;
  }
}
