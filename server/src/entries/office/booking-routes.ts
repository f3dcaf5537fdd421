import {
  cancelBookingCall,
  changeBookingCall,
  correctLeadEmailCall,
  correctPassengerCall,
  createBookingCall,
  getOfficeBookingCall,
  removeGuestCall,
  replaceGuestCall,
  resendLinkCall,
} from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { DONE, serve } from '../../foundation/http/serve';
import { cancelBooking } from '../../workflows/bookings/cancel-booking';
import { changeBooking } from '../../workflows/bookings/change-booking';
import { removeGuest, replaceGuest } from '../../workflows/bookings/change-guest';
import { correctLeadEmail } from '../../workflows/bookings/correct-lead-email';
import { correctPassenger } from '../../workflows/bookings/correct-passenger';
import { createBooking } from '../../workflows/bookings/create-booking';
import { resendLink } from '../../workflows/bookings/resend-link';
import { showBooking } from '../../workflows/bookings/show-booking';
import type { Context } from '../../workflows/context';
import { staffOf } from '../access/access';
import { bookingCallOf } from './office-call-of';

/** What the office sees of one booking, and does to it. */
export function officeBookingRoutes(api: Api, context: Context): void {
  serve(api, getOfficeBookingCall, async (request) => ({
    data: await showBooking(context, bookingCallOf(request)),
  }));

  serve(api, createBookingCall, async (request) => {
    const key = request.headers['idempotency-key'];
    return {
      data: await createBooking(context, request.body, staffOf(request).name, key),
    };
  });

  serve(api, changeBookingCall, async (request) => {
    const warnings = await changeBooking(context, bookingCallOf(request), request.body);
    return warnings.length > 0 ? { ...DONE, warnings } : DONE;
  });

  serve(api, correctPassengerCall, async (request) => {
    const { based_on: basis, ...changes } = request.body;
    const { passengerId } = request.params;
    await correctPassenger(context, bookingCallOf(request), passengerId, { changes, basis });
    return DONE;
  });

  serve(api, removeGuestCall, async (request) => {
    await removeGuest(context, bookingCallOf(request), request.params.passengerId, request.body);
    return DONE;
  });

  serve(api, replaceGuestCall, async (request) => {
    await replaceGuest(context, bookingCallOf(request), request.params.passengerId, request.body);
    return DONE;
  });

  serve(api, correctLeadEmailCall, async (request) => {
    await correctLeadEmail(context, bookingCallOf(request), request.body.email);
    return DONE;
  });

  serve(api, resendLinkCall, async (request) => {
    await resendLink(context, bookingCallOf(request));
    return DONE;
  });

  serve(api, cancelBookingCall, async (request) => {
    await cancelBooking(context, bookingCallOf(request), request.body?.reason);
    return DONE;
  });
}
