import { callApi } from '@gangway/shared/client';
import { PLEASE_CONFIRM, changeBookingCall, type BookingChanges } from '@gangway/shared/contract';
import { ApiError } from '@gangway/shared/platform';
import { ConfirmationNeeded } from '../common/confirmation-needed';

export async function changeBooking(reference: string, changes: BookingChanges): Promise<void> {
  try {
    await callApi(changeBookingCall, { params: { reference }, body: changes });
  } catch (error) {
    const hasWarnings = error instanceof ApiError && error.code === PLEASE_CONFIRM;
    throw hasWarnings ? new ConfirmationNeeded(error.message) : error;
  }
}
