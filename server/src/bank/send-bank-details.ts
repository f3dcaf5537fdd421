import { transferObstacle, type BankNotification } from '@gangway/shared/contract';
import { and, eq } from 'drizzle-orm';
import type { GuestCaller } from '../auth/caller';
import type { Throttle } from '../auth/throttle';
import { hasId, requireBooking } from '../bookings/find-bookings';
import { bankAccounts } from '../catalogue/tables';
import { Refusal, notFound } from '../http/refusal';
import { sendOnRequest } from '../notifications/send-on-request';
import type { Portal } from '../portal';

const BANK_DETAILS_THROTTLE: Throttle = { name: 'bank-details', max: 10, minutes: 60 };

export async function sendBankDetails(
  portal: Portal,
  guest: GuestCaller,
  { bookingId, bankInfoId }: BankNotification,
): Promise<void> {
  const booking = await requireBooking(portal.db, guest, hasId(bookingId));
  const account = await portal.db.query.bankAccounts.findFirst({
    where: and(eq(bankAccounts.id, bankInfoId), eq(bankAccounts.brandId, booking.brand.id)),
  });
  if (!account) throw notFound();
  const obstacle = transferObstacle(booking);
  if (obstacle) throw new Refusal(400, obstacle.code, obstacle.message);

  await sendOnRequest(portal, BANK_DETAILS_THROTTLE, {
    kind: 'bank-details',
    userId: guest.userId,
    bookingId,
    account,
  });
}
