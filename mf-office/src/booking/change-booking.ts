import { callApi } from '@gangway/shared/client';
import { changeBookingCall, type BookingChanges } from '@gangway/shared/contract';
import { askingFirst } from '../common/confirmation-needed';

export async function changeBooking(reference: string, changes: BookingChanges): Promise<void> {
  await askingFirst(callApi(changeBookingCall, { params: { reference }, body: changes }));
}
