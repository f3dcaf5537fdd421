import {
  formatMoney,
  fullName,
  plusDays,
  todayIn,
  phrase,
  t,
  type MinorUnits,
} from '@gangway/shared/domain';
import type { Database } from '../../foundation/database/connection';
import { recordActivities } from '../../records/activity/record-activity';
import { addLinesWithSources } from '../../records/ledger/add-lines';
import { addCreditParts } from '../../records/statements/credits';
import type { BankCredit } from '../../records/statements/tables';
import type { Context } from '../context';
import { paymentReceiptMail } from '../ledger/payment-receipt-mail';
import type { Candidate } from './load-candidates';
import { namesakesOfSender, type Credit } from './matching';

export interface Transfer {
  credit: Credit & Pick<BankCredit, 'id' | 'version'>;
  booking: Candidate;
  /** In the booking's currency. */
  amount: MinorUnits;
}

/** It counts for the passenger whom the sender's name fits, and otherwise for the lead. */
function payerOf({ credit, booking }: Transfer) {
  const [only, ...others] = namesakesOfSender(credit, booking).places;
  return only && others.length === 0 ? only : booking.places[0];
}

/** Writes the lines, their activity and their receipts. Lock the bookings first. */
export async function recordTransfers(
  { mail, now }: Context,
  tx: Database,
  transfers: Transfer[],
  actor: string,
): Promise<void> {
  const at = now();
  const today = todayIn('UTC', at);
  const entries = transfers.map((transfer) => {
    const { credit, booking } = transfer;
    return {
      ...transfer,
      payer: payerOf(transfer),
      source: `statement:${credit.id}:${credit.version}:${booking.id}`,
    };
  });
  const lines = await addLinesWithSources(
    tx,
    entries.map(({ credit, booking, amount, payer, source }) => ({
      ...{ bookingId: booking.id, kind: 'payment' as const, source, amount, createdAt: at },
      currency: booking.account.currency,
      payerId: payer?.id ?? null,
      payerName: credit.sender || (payer && fullName(payer)) || null,
      method: phrase('Bank transfer'),
      description:
        credit.currency === booking.account.currency
          ? phrase('Payment received')
          : t('Payment received in {currency}', { currency: credit.currency }),
      paidOn: credit.date > plusDays(today, 1) ? today : credit.date,
    })),
  );
  const lineIds = new Map(lines.map(({ id, key }) => [key, id]));
  const written = entries.map((entry) => ({ ...entry, lineId: lineIds.get(entry.source) ?? 0 }));
  await addCreditParts(
    tx,
    written.map(({ credit, lineId }) => ({ creditId: credit.id, lineId, wasThere: false })),
  );
  await recordActivities(
    tx,
    written.map(({ booking, amount }) => ({
      ...{ at, actor, action: 'payment' as const, bookingId: booking.id },
      detail: `${formatMoney(amount, booking.account.currency)}, from a bank statement`,
    })),
  );
  await mail.add(
    tx,
    written.flatMap(({ booking, payer, lineId }) => {
      const userId = (payer?.acceptedAt && payer.userId) ?? booking.places[0]?.userId;
      return userId ? paymentReceiptMail({ userId, paymentId: lineId }) : [];
    }),
  );
}
