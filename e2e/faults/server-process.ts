import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { GANGWAY } from '../demo';

export interface CallResult {
  /** 0 when no reply came. */
  status: number;
  text: string;
  body: unknown;
}

/** `gangway serve` in a process of its own, which can be killed and started again. */
export class ServerProcess {
  /** Everything that it has printed, in all its lives. */
  output = '';
  private child?: ChildProcess;

  constructor(
    readonly name: string,
    readonly env: Record<string, string>,
  ) {}

  async start() {
    const child = spawn(process.execPath, [GANGWAY, 'serve'], { env: this.env });
    this.child = child;
    child.stderr.on('data', (text) => (this.output += text));
    await new Promise<void>((resolve, reject) => {
      child.once('close', () => reject(new Error(`The server did not start:\n${this.output}`)));
      createInterface(child.stdout).on('line', (line) => {
        this.output += `${line}\n`;
        if (line.includes('Server listening')) resolve();
      });
    });
  }

  /** Gives the exit code. */
  async stop(signal: 'SIGKILL' | 'SIGTERM') {
    const { child } = this;
    if (child?.kill(signal)) await once(child, 'close');
    return child?.exitCode;
  }

  /** `call('POST /v2/gv/login', { body })` */
  async call(
    request: string,
    { token, body, ...more }: { token?: string; body?: unknown; headers?: object } = {},
  ): Promise<CallResult> {
    const [method, path] = request.split(' ');
    const isFile = body instanceof Buffer;
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && !isFile && { 'content-type': 'application/json' }),
      ...more.headers,
    };
    try {
      const url = `http://127.0.0.1:${this.env.PORT}${path}`;
      const response = await fetch(url, {
        method,
        headers,
        body: isFile ? body : JSON.stringify(body),
      });
      const text = await response.text();
      const isJson = response.headers.get('content-type')?.includes('application/json');
      return { status: response.status, text, body: isJson ? JSON.parse(text) : undefined };
    } catch {
      return { status: 0, text: '', body: undefined };
    }
  }
}
