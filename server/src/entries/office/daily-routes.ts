import {
  addNoteCall,
  getTodayCall,
  markAnsweredCall,
  reinstateBookingCall,
  removeNoteCall,
} from '@gangway/shared/contract';
import type { Api } from '../../foundation/http/api';
import { DONE, serve } from '../../foundation/http/serve';
import { reinstateBooking } from '../../workflows/bookings/reinstate-booking';
import type { Context } from '../../workflows/context';
import { describeToday } from '../../workflows/daily/describe-today';
import { markMessage, removeNote, writeNote } from '../../workflows/daily/messages-and-notes';
import { staffOf } from '../access/access';
import { bookingCallOf, officeCallOf } from './office-call-of';

export function dailyRoutes(api: Api, context: Context): void {
  serve(api, getTodayCall, async () => ({ data: await describeToday(context) }));

  serve(api, markAnsweredCall, async (request) => {
    await markMessage(context, request.params.id, request.body.isAnswered, staffOf(request).name);
    return DONE;
  });

  serve(api, addNoteCall, async (request) => {
    await writeNote(context, officeCallOf(request), request.body.text);
    return DONE;
  });

  serve(api, removeNoteCall, async (request) => {
    await removeNote(context, bookingCallOf(request), request.body.id);
    return DONE;
  });

  serve(api, reinstateBookingCall, async (request) => ({
    ...DONE,
    warnings: await reinstateBooking(context, bookingCallOf(request)),
  }));
}
