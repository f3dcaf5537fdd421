import { transferObstacle, type BankNotification } from '@gangway/shared/contract';
import { and, eq } from 'drizzle-orm';
import type { GuestCaller } from '../../records/accounts/caller';
import { hasId } from '../../records/bookings/filters';
import type { Throttle } from '../../records/accounts/throttle';
import { requireBooking } from '../../records/trips/find-bookings';
import { bankAccounts } from '../../records/catalogue/tables';
import { Refusal, notFound } from '../../foundation/http/refusal';
import { sendOnRequest } from '../mail/send-on-request';
import type { Context } from '../context';
import { bankDetailsMail } from './bank-details-mail';

const BANK_DETAILS_THROTTLE: Throttle = { name: 'bank-details', max: 10, minutes: 60 };

export async function sendBankDetails(
  context: Context,
  guest: GuestCaller,
  { bookingId, bankInfoId }: BankNotification,
): Promise<void> {
  const booking = await requireBooking(context.db, guest, hasId(bookingId));
  const account = await context.db.query.bankAccounts.findFirst({
    where: and(eq(bankAccounts.id, bankInfoId), eq(bankAccounts.brandId, booking.brand.id)),
  });
  if (!account) throw notFound();
  const obstacle = transferObstacle(booking);
  if (obstacle) throw new Refusal(400, obstacle.code, obstacle.message);

  await sendOnRequest(
    context,
    BANK_DETAILS_THROTTLE,
    bankDetailsMail({
      userId: guest.userId,
      bookingId,
      account,
    }),
  );
}
