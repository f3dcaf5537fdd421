import { paths } from '@gangway/shared/contract';
import { formatDate, inTripOrder, type Booking } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { PASSWORD_LINKS, createPasswordLink } from '../auth/password-links';
import { users, type User } from '../auth/tables';
import { findBookings, hasId, requireBooking } from '../bookings/find-bookings';
import { theRow } from '../db/the-row';
import type { Portal } from '../portal';
import type { MailContent } from './layout';
import type { Letter } from './queue';

function greeting(name: string): string {
  return name ? `Hello ${name},` : 'Hello,';
}

function departs({ isOnHold, departure, route }: Booking): string {
  if (isOnHold) return 'To be confirmed';
  return [formatDate(departure.startDate, 'long'), route.startTime].filter(Boolean).join(', ');
}

async function passwordReset(portal: Portal, user: User, trip?: Booking): Promise<MailContent> {
  return {
    to: user.email,
    brand: trip?.brand ?? null,
    subject: 'Reset your password',
    paragraphs: [
      greeting(user.firstName),
      'You asked to reset your password. Choose a new one here.',
    ],
    facts: [],
    action: {
      label: 'Reset your password',
      url: await createPasswordLink(portal, user.id, 'reset'),
    },
    smallPrint: `The link works once, for ${PASSWORD_LINKS.reset.lifetime}. If you did not ask for it, ignore this email: your password has not changed.`,
  };
}

async function bookingConfirmation(
  portal: Portal,
  user: User,
  trip: Booking,
): Promise<MailContent> {
  const confirmation = {
    to: user.email,
    brand: trip.brand,
    subject: `Your booking ${trip.reference} with ${trip.brand.name}`,
    paragraphs: [
      greeting(trip.firstName),
      'Welcome aboard! Your booking is ready online, where you can see your trip and add the details of everyone who sails with you.',
    ],
    facts: [
      ['Booking reference', trip.reference],
      ['Booking name', `${trip.firstName} ${trip.lastName}`],
      ['Route', trip.route.name],
      ['Departs', departs(trip)],
    ] satisfies MailContent['facts'],
  };
  if (user.passwordHash) {
    const url = portal.settings.publicUrl + paths.booking(trip.reference, 'summary');
    const smallPrint = 'Sign in with the password that you already have.';
    return { ...confirmation, action: { label: 'Open your booking', url }, smallPrint };
  }
  return {
    ...confirmation,
    action: { label: 'Set your password', url: await createPasswordLink(portal, user.id, 'set') },
    smallPrint: `The link works once, for ${PASSWORD_LINKS.set.lifetime}. After that, use "Forgotten your password?" on the sign-in page.`,
  };
}

export async function writeLetter(portal: Portal, letter: Letter): Promise<MailContent> {
  const { db, now } = portal;
  const user = theRow(await db.select().from(users).where(eq(users.id, letter.userId)));
  const reader = { kind: 'guest', userId: user.id, email: user.email } as const;

  switch (letter.kind) {
    case 'password-reset':
      return passwordReset(portal, user, inTripOrder(await findBookings(db, reader), now())[0]);
    case 'booking-confirmation':
      return bookingConfirmation(
        portal,
        user,
        await requireBooking(db, reader, hasId(letter.bookingId)),
      );
  }
}
