import { until } from '@gangway/server/testing';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { TransactionRollbackError } from 'drizzle-orm';
import { ledgerDifferences, lostWrites, missingMail, oversold, rowsOf } from './audit';
import { Crowd, LINK_PAYER } from './crowd';
import { Installation } from './installation';
import type { ServerProcess } from './server-process';
import { atRelay, atStripe, atTable, calm, listen, passMinutes } from './storm';

// These tests are one story, told in order: the faults, and then the audit of what they left.
jest.setTimeout(180_000);

const WRITES_BETWEEN_FAULTS = 12;

const site = new Installation();
const crowd = new Crowd(site);
let servers: ServerProcess[];

beforeAll(async () => {
  await site.open();
  const one = await site.startServer('one', { takesWebhooks: true });
  crowd.servers = servers = [one, await site.startServer('two')];
  await crowd.gather(await site.adminTokenOf(one));
});
afterAll(async () => {
  const left = crowd.leave();
  await site.close();
  await left;
});

describe('while guests save, pay, buy and send links, and the office refunds and reads statements', () => {
  test.each([
    ['an order is taking its seats', 0, atTable('extra_seats')],
    ['Stripe has made an intent', 1, atStripe('paymentIntents.create', 'after')],
    ['it is sending mail', 0, atRelay],
    ['a charge is on its way to Stripe', 1, atStripe('paymentIntents.confirm', 'before')],
    ['Stripe has made a charge', 0, atStripe('paymentIntents.confirm', 'after')],
    ['it is recording a charge', 1, atTable('ledger_entries')],
    ['it is saving details', 0, atTable('passengers')],
    ['a refund is on its way to Stripe', 1, atStripe('refunds.create', 'before')],
    ['Stripe has made a refund', 0, atStripe('refunds.create', 'after')],
    ['it is the one with the webhooks and is recording a charge', 0, atTable('ledger_entries')],
  ])('a server is killed when %s, and the other carries on', async (_moment, index, trap) => {
    const [victim, survivor] = [servers[index], servers[1 - index]];
    await crowd.achieve(WRITES_BETWEEN_FAULTS);
    await crowd.rest();
    crowd.servers = [victim];
    const heard = listen(crowd);
    crowd.work();
    const release = await trap(site, victim);

    crowd.servers = [survivor];
    await victim.stop('SIGKILL');
    await release();
    const restarted = victim.start();
    await crowd.achieve(WRITES_BETWEEN_FAULTS);
    await Promise.all([crowd.rest(), restarted]);
    crowd.servers = servers;

    expect(heard('none', victim)).not.toEqual([]);
    expect(heard('none', survivor)).toEqual([]);
  });

  test.each([
    ['is restarted', 'fast'],
    ['crashes', 'immediate'],
  ])('PostgreSQL %s under open transactions, and guests get 503 meanwhile', async (_how, mode) => {
    await crowd.achieve(WRITES_BETWEEN_FAULTS);
    await crowd.rest();
    crowd.servers = [servers[0]];
    const heard = listen(crowd);
    crowd.work();
    const release = await atTable('ledger_entries')(site, servers[0]);
    crowd.servers = servers;

    await site.postgres.whileStopped(async () => {
      await until(() => heard('UNAVAILABLE').length + heard('UNEXPECTED_ERROR').length > 0);
      for (const server of servers) expect((await server.call('GET /healthz')).status).toBe(503);
    }, mode);
    await release();
    await crowd.achieve(WRITES_BETWEEN_FAULTS);

    expect([...heard('UNEXPECTED_ERROR'), ...heard('none')]).toEqual([]);
  });

  test('Stripe stalls: payers are told that it is being checked, and details still save', async () => {
    await crowd.achieve(WRITES_BETWEEN_FAULTS);
    const heard = listen(crowd);
    const release = await atStripe('paymentIntents.confirm', 'before')(site, servers[0]);
    site.stripe.stall('refunds.create', { when: 'after' });

    const before = crowd.acknowledged.length;
    await Promise.all(crowd.guests.map((guest) => crowd.saveDetails(guest)));
    expect(crowd.acknowledged.length).toBeGreaterThan(before);
    await until(() => heard('checking').length > 0);
    // The stalled charges arrive only after their holds have lapsed.
    await passMinutes(site, 16);
    await release();
    await crowd.achieve(WRITES_BETWEEN_FAULTS);
  });

  test('the mail server stops in the middle of a mail, and no guest is held up', async () => {
    const heard = listen(crowd);
    await Promise.all([site.relay.stall('one'), crowd.achieve(WRITES_BETWEEN_FAULTS)]);
    await site.relay.whileStopped(async () => {
      await crowd.achieve(WRITES_BETWEEN_FAULTS);
      await crowd.rest();
      const cutOff = `select from pgboss.job where state = 'retry'`;
      await until(async () => (await rowsOf(site.context.db, cutOff)).length > 0);
    });
    await crowd.achieve(WRITES_BETWEEN_FAULTS);
    expect([...heard('UNAVAILABLE'), ...heard('none')]).toEqual([]);
  });
});

describe('afterwards', () => {
  let messageIds: string[];
  beforeAll(async () => {
    await crowd.leave();
    await calm(site);
    const mail = [...crowd.guests, { email: LINK_PAYER }].flatMap(({ email }) =>
      site.relay.takeAll(email),
    );
    messageIds = mail.map(({ messageId }) => messageId);
  });

  /** What a check finds once the data has been damaged. The damage is then rolled back. */
  async function ifDamaged(damage: string, check) {
    let found;
    const attempt = site.context.db.transaction(async (tx) => {
      await tx.execute(`set local session_replication_role = replica; ${damage}`);
      found = await check(tx);
      tx.rollback();
    });
    await expect(attempt).rejects.toThrow(TransactionRollbackError);
    return found;
  }

  test('no call was answered with an error of the server, and guests competed for seats', () => {
    const outcomes = new Set(crowd.heard.map(({ outcome }) => outcome));
    expect(outcomes).not.toContain('UNEXPECTED_ERROR');
    expect(outcomes).toContain('NOT_ENOUGH_SEATS');
  });

  test.each([
    ['details', 'update passengers set birth_city = null'],
    ['payment', `delete from ledger_entries where towards = 'trip' and kind = 'payment'`],
    ['link', `delete from ledger_entries where payer_name = 'Pat'`],
    ['transfer', `update ledger_entries set amount = 2 * amount where method = 'Bank transfer'`],
    ['purchase', `update extra_orders set status = 'released'`],
    ['refund', `delete from ledger_entries where kind = 'refund'`],
  ])('every acknowledged write of this kind is there: %s', async (kind, loss) => {
    const writes = crowd.acknowledged.filter((write) => write.kind === kind);
    const check = (db) => lostWrites(db, writes);
    expect(await check(site.context.db)).toEqual([]);
    expect(await ifDamaged(loss, check)).not.toEqual([]);
  });

  test("the ledger equals Stripe's charges less refunds, to the cent", async () => {
    const check = (db) => ledgerDifferences(db, site.stripe);
    expect(await check(site.context.db)).toEqual({});
    const oneCent = `update ledger_entries set amount = amount + 1
      where id = (select max(id) from ledger_entries where method = 'Card')`;
    expect(Object.values(await ifDamaged(oneCent, check))).toEqual([1]);
  });

  test('no extra is oversold', async () => {
    expect(await oversold(site.context.db)).toEqual([]);
    const stowaways = `insert into extra_seats (order_id, first_name, last_name)
      select id, 'Stow', 'Away' from extra_orders where status = 'paid'`;
    expect(await ifDamaged(stowaways, oversold)).not.toEqual([]);
  });

  test('every queued mail has been sent, and every payment had one', async () => {
    const { db } = site.context;
    expect(await missingMail(db, messageIds)).toEqual([]);
    const allButOne = messageIds.filter((id) => id !== messageIds[0]);
    expect(await missingMail(db, allButOne)).toHaveLength(1);
    const noReceipts = `delete from pgboss.job where data->>'kind' = 'payment-receipt'`;
    expect(await ifDamaged(noReceipts, (tx) => missingMail(tx, messageIds))).not.toEqual([]);
  });

  test('both servers still stop cleanly', async () => {
    expect(await Promise.all(servers.map((server) => server.stop('SIGTERM')))).toEqual([0, 0]);
  });
});
