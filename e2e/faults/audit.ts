import type { StripeSimulator } from '@gangway/demo/stripe';
import type { Database } from '@gangway/server';
import type { Write } from './crowd';

export async function rowsOf(db: Database, query: string) {
  return ((await db.execute(query)) as { rows: Record<string, unknown>[] }).rows;
}

/** The acknowledged writes that the database does not hold. */
export async function lostWrites(db: Database, acknowledged: Write[]) {
  const passengers = await rowsOf(db, 'select * from passengers');
  const refunds = await rowsOf(db, `select source from ledger_entries where kind = 'refund'`);
  // Seats count as kept if they are sold, or if the office has since refunded them.
  const paid = await rowsOf(
    db,
    `select a.id, sum(l.amount)::int as cents
     from payment_attempts a
     join ledger_entries l on l.source = a.intent_id and l.kind = 'payment'
     left join extra_orders o on o.id = a.order_id
     where a.order_id is null or o.status in ('paid', 'refunded')
     group by a.id`,
  );

  const transfers = await rowsOf(
    db,
    `select c.text, sum(l.amount)::int as cents from bank_credits c
       join credit_parts p on p.credit_id = c.id join ledger_entries l on l.id = p.line_id group by c.text`,
  );

  function isKept(write: Write) {
    // Not at least once but exactly once, though two statements hold it.
    if (write.kind === 'transfer')
      return (
        transfers.find(({ text }) => text === write.text)?.cents === Math.round(write.total * 100)
      );
    if (write.kind === 'refund') return refunds.some(({ source }) => source === write.id);
    if (write.kind === 'details') {
      return passengers.find(({ id }) => id === write.passengerId)?.[write.field] === write.value;
    }
    return paid.find(({ id }) => id === write.attemptId)?.cents === Math.round(write.total * 100);
  }
  return acknowledged.filter((write) => !isKept(write));
}

/** By booking, the cents by which the ledger's card lines exceed Stripe's charges less its refunds. */
export async function ledgerDifferences(
  db: Database,
  stripe: Pick<StripeSimulator, 'intents' | 'refunds'>,
) {
  const cents: Record<string, number> = {};
  const add = (reference: string, sum: number) =>
    (cents[reference] = (cents[reference] ?? 0) + sum);
  const ledger = `select reference, amount
    from ledger_entries join bookings on bookings.id = booking_id where method = 'Card'`;
  for (const { reference, amount } of await rowsOf(db, ledger)) add(reference, Number(amount));

  const refunds = stripe.refunds().filter(({ status }) => status === 'succeeded');
  for (const { id, description, amount_received: charged } of stripe.intents()) {
    const [reference] = description!.split(':');
    add(reference!, -charged);
    for (const refund of refunds) if (refund.payment_intent === id) add(reference!, refund.amount);
  }
  return Object.fromEntries(Object.entries(cents).filter(([, difference]) => difference !== 0));
}

/** The extras that have sold more seats than they have. */
export function oversold(db: Database) {
  return rowsOf(
    db,
    `select d.id, e.capacity, count(*)::int as sold
     from extra_seats s
     join extra_orders o on o.id = s.order_id and o.status = 'paid'
     join extra_dates d on d.id = o.extra_date_id
     join extras e on e.id = d.extra_id
     group by d.id, e.capacity having count(*) > e.capacity`,
  );
}

/** Letters that were queued and never reached the relay, and payments that had none queued. */
export async function missingMail(db: Database, messageIds: string[]) {
  const queued = await rowsOf(db, `select id, data->>'kind' as kind from pgboss.job`);
  const untold = await rowsOf(
    db,
    `select id as payment from ledger_entries l where kind = 'payment' and towards <> 'fee'
     and not exists (select from pgboss.job where (data->>'paymentId')::int = l.id)`,
  );
  const unsent = queued.filter(({ id }) => !messageIds.some((sent) => sent.includes(id)));
  return [...unsent, ...untold];
}
