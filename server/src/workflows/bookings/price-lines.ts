import { isDeepStrictEqual } from 'node:util';
import type { NewPriceLine } from '@gangway/shared/contract';
import {
  basePrice,
  formatMoney,
  MAX_PRICE_LINES,
  sumOfLines,
  type Currency,
  type MinorUnits,
  type PriceLine,
} from '@gangway/shared/domain';
import type { Database } from '../../foundation/database/connection';
import { invalidField } from '../../foundation/http/refusal';
import { requireAmount } from '../../foundation/http/require-amount';
import { hashSecret, newSecret } from '../../foundation/secrets';
import { recordActivity } from '../../records/activity/record-activity';
import { updateBooking } from '../../records/bookings/save-booking';
import type { StoredBooking } from '../../records/bookings/tables';
import type { Context } from '../context';
import { keyReused, type OfficeCall } from '../ledger/office-call';
import { requirePlace } from '../ledger/receive-payment';
import { lockLiveBooking, type BookingCall } from './booking-call';

const MAX_PRICE = 10 ** 12;

function requireSignedAmount(input: number | string, currency: Currency): MinorUnits {
  const [, sign, digits = ''] = /^\s*([-−+]?)(.*)$/s.exec(String(input)) ?? [];
  const amount = requireAmount(typeof input === 'number' ? Math.abs(input) : digits, currency);
  return sign && sign !== '+' ? -amount : amount;
}

async function saveLines(tx: Database, booking: StoredBooking, priceLines: PriceLine[]) {
  const total = basePrice(booking) + sumOfLines(priceLines);
  const money = (amount: MinorUnits) => formatMoney(amount, booking.currency);
  if (total < 0)
    throw invalidField('amount', `That would bring the total below zero, to ${money(total)}`);
  if (total > MAX_PRICE) throw invalidField('amount', 'That amount is too large');
  await updateBooking(tx, booking.id, { priceLines, total });
  return `Total ${money(booking.total)} → ${money(total)}`;
}

const inWords = ({ label, amount }: PriceLine, currency: Currency) =>
  `${label}, ${formatMoney(amount, currency)}`;

export function addPriceLine(
  { db, now }: Context,
  call: OfficeCall,
  wanted: NewPriceLine,
): Promise<void> {
  return db.transaction(async (tx) => {
    const booking = await lockLiveBooking(tx, call.reference);
    const { id: bookingId, currency, priceLines } = booking;
    const line = {
      id: hashSecret(call.idempotencyKey ?? newSecret()).slice(0, 12),
      label: wanted.label,
      amount: requireSignedAmount(wanted.amount, currency),
      passengerId: wanted.passengerId ?? null,
    };
    const earlier = priceLines.find(({ id }) => id === line.id);
    if (earlier && !isDeepStrictEqual(earlier, line)) throw keyReused();
    if (earlier) return;
    if (priceLines.length >= MAX_PRICE_LINES) {
      throw invalidField('label', `A booking can have at most ${MAX_PRICE_LINES} price lines`);
    }
    if (line.passengerId) await requirePlace(tx, bookingId, line.passengerId, 'passengerId');
    const detail = `${inWords(line, currency)}. ${await saveLines(tx, booking, [...priceLines, line])}`;
    await recordActivity(tx, {
      at: now(),
      actor: call.actor,
      action: 'add-price-line',
      bookingId,
      detail,
    });
  });
}

/** Doing so again changes nothing. */
export function removePriceLine(
  { db, now }: Context,
  { reference, actor }: BookingCall,
  id: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    const booking = await lockLiveBooking(tx, reference);
    const line = booking.priceLines.find((each) => each.id === id);
    if (!line) return;
    const change = await saveLines(
      tx,
      booking,
      booking.priceLines.filter((each) => each !== line),
    );
    const detail = `${inWords(line, booking.currency)}. ${change}`;
    await recordActivity(tx, {
      at: now(),
      actor,
      action: 'remove-price-line',
      bookingId: booking.id,
      detail,
    });
  });
}
