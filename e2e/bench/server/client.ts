import type { Call as ApiCall } from '@gangway/server/testing';
import { Agent, request } from 'node:http';

export interface Call extends ApiCall {
  url: string;
}

export interface Reply {
  status: number;
  text: string;
  /** Until the whole of it had arrived. */
  ms: number;
}

// node:http, because fetch would take several times as much of the CPU that the servers need.
const agent = new Agent({ keepAlive: true, timeout: 60_000 });

export function send({ url, path, token, method, headers, body }: Call): Promise<Reply> {
  const start = performance.now();
  const options = { agent, method, headers: { ...headers, authorization: `Bearer ${token}` } };
  return new Promise((resolve, reject) => {
    request(url + path, options, (reply) => {
      let text = '';
      reply.setEncoding('utf8').on('data', (part: string) => (text += part));
      reply.on('end', () =>
        resolve({ status: reply.statusCode!, text, ms: performance.now() - start }),
      );
    })
      .on('error', reject)
      .end(body);
  });
}

/** Any status but 200 ends the benchmark. */
export async function timeCall(call: Call): Promise<number> {
  const { status, text, ms } = await send(call);
  if (status !== 200) throw new Error(`${call.path} answered ${text.slice(0, 500)}`);
  return ms;
}

export async function callsPerSecond(
  calls: readonly Call[],
  connections: number,
  seconds: number,
): Promise<number> {
  const start = performance.now();
  let count = 0;
  await Promise.all(
    Array.from({ length: connections }, async () => {
      while (performance.now() - start < seconds * 1000) {
        await timeCall(calls[count++ % calls.length]!);
      }
    }),
  );
  return (count * 1000) / (performance.now() - start);
}
