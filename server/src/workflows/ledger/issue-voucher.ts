import type { NewVoucher, WireVoucher } from '@gangway/shared/contract';
import { formatDate, formatMoney, hasExpired, toMajorUnits } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { bookingDay } from '../../records/bookings/booking-day';
import { hasReference } from '../../records/bookings/filters';
import { addVoucher } from '../../records/ledger/held-vouchers';
import { lockBooking } from '../../records/bookings/lock-booking';
import type { Database } from '../../foundation/database/database';
import { invalidField } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { keyReused, sourceOf, type OfficeCall } from './office-call';
import { requireAmount } from '../../foundation/http/require-amount';
import type { Context } from '../context';
import { issuedVouchers, type IssuedVoucher } from '../../records/ledger/tables';

type Terms = Pick<IssuedVoucher, 'amount' | 'expires' | 'reason'>;

/** The id of the voucher that the same call issued before, if it did. */
async function findRepeat(tx: Database, source: string | null, terms: Terms) {
  if (!source) return undefined;
  const [earlier] = await tx.select().from(issuedVouchers).where(eq(issuedVouchers.source, source));
  const names = Object.keys(terms) as (keyof Terms)[];
  if (earlier && names.some((name) => earlier[name] !== terms[name])) throw keyReused();
  return earlier?.id;
}

/** Gives the lead travel credit, also on a cancelled booking. No balance changes until it is applied. */
export function issueVoucher(
  context: Context,
  call: OfficeCall,
  request: NewVoucher,
): Promise<WireVoucher> {
  return context.db.transaction(async (tx) => {
    const {
      id: bookingId,
      reference,
      currency,
    } = await lockBooking(tx, hasReference(call.reference));
    const amount = requireAmount(request.amount, currency);
    const terms = { amount, expires: request.expires ?? null, reason: request.reason || null };
    const at = context.now();
    const voucher = {
      ...{ ...terms, reference },
      amount: toMajorUnits(amount, currency),
      hasExpired: hasExpired(terms, await bookingDay(tx, bookingId, at)),
    };
    const source = sourceOf(bookingId, call);
    const earlierId = await findRepeat(tx, source, terms);
    if (earlierId) return { ...voucher, id: earlierId };

    if (voucher.hasExpired) throw invalidField('expires', 'That day has already passed');
    const { id } = await addVoucher(tx, { ...terms, bookingId, source, createdAt: at });
    const until = terms.expires ? ` until ${formatDate(terms.expires, 'short')}` : '';
    const what = formatMoney(amount, currency) + until;
    const detail = terms.reason ? `${what}: ${terms.reason}` : what;
    await recordActivity(tx, { at, actor: call.actor, action: 'issue-voucher', bookingId, detail });
    return { ...voucher, id };
  });
}
