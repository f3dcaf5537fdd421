import { sql } from 'drizzle-orm';
import type { ParsedMail } from 'mailparser';
import { setTimeout as pause } from 'node:timers/promises';
import { addUser } from './fixtures';
import type { TestServer } from './test-server';

export async function until(isSo: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await isSo())) await pause(25);
}

/** Waits until every mail has been sent or dropped, so that a test can tell that none came. */
export function queueEmptied({ context }: TestServer): Promise<void> {
  return until(async () => {
    const waiting = await context.db.execute(
      sql`select id from pgboss.job where state <= 'active'`,
    );
    return (waiting as { rows: unknown[] }).rows.length === 0;
  });
}

export async function allMailTo(
  server: TestServer,
  { email }: { email: string },
): Promise<ParsedMail[]> {
  await queueEmptied(server);
  return server.relay.takeAll(email);
}

/** Does `work` while the mail server is down and the portal knows it. */
export async function duringOutage(
  server: TestServer,
  work: () => Promise<unknown>,
): Promise<void> {
  const { email } = await addUser(server);
  const logged = server.logs.length;
  server.relay.isDown = true;
  try {
    await server.call('POST /v2/forgotten-password', { body: { email } });
    await until(() => server.logs.slice(logged).some((line) => line.includes('mail is waiting')));
    await work();
  } finally {
    server.relay.isDown = false;
  }
}
