import type { Figures, Period } from '@gangway/shared/contract';
import { sumOf, toMajorUnits, type Currency } from '@gangway/shared/domain';
import { sql } from 'drizzle-orm';
import { scheduleOfBooking } from '../../records/bookings/account';
import { brandDays, dayOfBrand } from '../../records/catalogue/brand-days';
import { receivedIn, type MoneyKind } from '../../records/ledger/period';
import type { Context } from '../context';

interface Due {
  currency: Currency;
  /** Null for what is late. */
  month: string | null;
  amount: string;
  bookings: number;
}

/** What is unpaid of each deposit, instalment and balance. Money counts for the earliest first. */
async function findDue({ db, now }: Context): Promise<Due[]> {
  const days = await brandDays(db, now());
  const result = await db.execute(sql`
    select currency,
      case when due >= ${dayOfBrand(days)} then to_char(due, 'YYYY-MM') end as month,
      sum(least(amount, paid_by_then - paid))::text as amount, count(distinct id)::integer as bookings
    from booking_search join bookings on id = booking_id, lateral (
      select least(deposit_due, balance_due), least(deposit, total) - least(paid, 0), least(deposit, total)
      union all select balance_due, total - least(deposit, total), total where instalment_plan is null
      union all select * from ${scheduleOfBooking} where instalment_plan is not null
    ) as parts (due, amount, paid_by_then)
    where late_after is not null and paid_by_then > paid and amount > 0
    group by 1, 2 order by 1, 2`);
  return (result as { rows: Due[] }).rows;
}

export async function describeFigures(context: Context, period: Period): Promise<Figures[]> {
  const [received, due] = [await receivedIn(context.db, period), await findDue(context)];
  return [...new Set([...received, ...due].map(({ currency }) => currency))]
    .sort()
    .map((currency) => {
      const sum = (rows: { amount: string | number }[]) =>
        toMajorUnits(sumOf(rows.map(({ amount }) => Number(amount))), currency);
      const of = (kind: MoneyKind) =>
        sum(received.filter((row) => row.currency === currency && row.kind === kind));
      const own = due.filter((row) => row.currency === currency);
      const late = own.filter(({ month }) => month === null);
      return {
        currency,
        received: {
          cash: of('cash'),
          voucher: of('voucher'),
          opening: of('opening'),
          test: of('test'),
        },
        outstanding: sum(own),
        late: sum(late),
        lateBookings: late[0]?.bookings ?? 0,
        fallsDue: own.flatMap((row) => (row.month ? { month: row.month, amount: sum([row]) } : [])),
      };
    });
}
