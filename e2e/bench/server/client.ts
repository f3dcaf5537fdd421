import { Agent, get } from 'node:http';

export interface Call {
  url: string;
  path: string;
  token: string;
}

// node:http, because fetch would take several times as much of the CPU that the servers need.
const agent = new Agent({ keepAlive: true, timeout: 60_000 });

/** The milliseconds until the whole answer has arrived. Any status but 200 ends the benchmark. */
export function timeCall({ url, path, token }: Call): Promise<number> {
  const start = performance.now();
  return new Promise((resolve, reject) => {
    get(url + path, { agent, headers: { authorization: `Bearer ${token}` } }, (answer) => {
      if (answer.statusCode !== 200) reject(new Error(`${path} answered ${answer.statusCode}.`));
      answer.on('end', () => resolve(performance.now() - start)).resume();
    }).on('error', reject);
  });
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
