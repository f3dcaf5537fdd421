// What is asked of the release when it is recorded, and of today's server in the same words.
import { until, type TestServer } from '@gangway/server/testing';
import { sql } from 'drizzle-orm';
import { PASSWORD } from './stored';

export async function signIn(
  server: TestServer,
  email: string,
): Promise<{ token: string; refreshToken: string }> {
  const { body } = await server.call('POST /v2/gv/login', { body: { email, password: PASSWORD } });
  return body as { token: string; refreshToken: string };
}

/** Each read is `office` or a guest's email, and then a path. */
export async function readAnswers(
  server: TestServer,
  apiToken: string,
  reads: string[],
): Promise<Record<string, unknown>> {
  const tokens = new Map([['office', apiToken]]);
  const answers: Record<string, unknown> = {};
  for (const read of reads) {
    const [reader = '', path] = read.split(' ');
    if (!tokens.has(reader)) tokens.set(reader, (await signIn(server, reader)).token);
    const { status, body, text } = await server.call(`GET ${path}`, { token: tokens.get(reader) });
    if (status !== 200) throw new Error(`${read} answered ${status}: ${text}`);
    answers[read] = body;
  }
  return answers;
}

/** Waits until the queue is empty or a mail fails. Gives the recipient of each that arrived, by its id. */
export async function drainMail(
  { context, relay, logs }: TestServer,
  recipients: string[],
): Promise<Record<string, string>> {
  const waiting = sql`select id from pgboss.job where state <= 'active'`;
  const isEmpty = async () =>
    ((await context.db.execute(waiting)) as { rows: unknown[] }).rows.length === 0;
  await until(() => logs.some((line) => line.includes('mail not sent')) || isEmpty());
  return Object.fromEntries(
    recipients.flatMap((to) => relay.takeAll(to).map(({ messageId }) => [messageId, to])),
  );
}
