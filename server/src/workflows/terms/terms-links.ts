import { paths } from '@gangway/shared/contract';
import { fullName, phrase } from '@gangway/shared/domain';
import { addDays } from 'date-fns';
import { createHmac } from 'node:crypto';
import { Refusal } from '../../foundation/http/refusal';
import { signToken, tokenReader } from '../../foundation/signed-tokens';
import type { PassengerRow } from '../../records/passengers/tables';
import type { Context } from '../context';
import type { Signer } from './accept-terms';
import { takesLink } from './crew';

export const TERMS_LINK_DAYS = 30;

/** Whoever has the link can read these, so they name nobody. */
interface Claims {
  booking: number;
  holder: string;
  isMailed: boolean;
}

// A key of its own, so that this link can never pass for any other.
const keyOf = ({ settings }: Context) => `terms:${settings.secret}`;

/** It changes with the place's person, which ends their link. A mailed one also ends if the address is corrected. */
function holderOf(context: Context, place: PassengerRow, isMailed: boolean): string {
  const person =
    `${place.id} ${place.tenure} ${fullName(place)} ${isMailed ? place.email : ''}`.toLowerCase();
  return createHmac('sha256', keyOf(context)).update(person).digest('base64url').slice(0, 16);
}

export function termsLinkFor(context: Context, place: PassengerRow, isMailed: boolean): string {
  const now = context.now();
  const claims: Claims = {
    booking: place.bookingId,
    holder: holderOf(context, place, isMailed),
    isMailed,
  };
  const code = signToken(keyOf(context), claims, now, addDays(now, TERMS_LINK_DAYS));
  return `${context.settings.publicUrl}${paths.acceptTerms}?code=${code}`;
}

function deadLink(): Refusal {
  return new Refusal(
    400,
    'LINK_EXPIRED',
    phrase(
      'This link no longer works. If you have an account, please sign in. Otherwise ask your lead passenger for a new link.',
    ),
  );
}

export function signerOfLink(context: Context, code: string): Signer {
  const claims = tokenReader<Claims>(keyOf(context), context.now)(code);
  if (!claims) throw deadLink();
  return {
    bookingId: claims.booking,
    access: 'link',
    way: claims.isMailed
      ? phrase('from a link mailed to the address on the booking')
      : phrase('from a link that the lead passenger passed on'),
    placeIn(crew) {
      const place = crew.places.find(
        (each) => holderOf(context, each, claims.isMailed) === claims.holder,
      );
      if (!place || crew.isCancelled || !takesLink(crew, place)) throw deadLink();
      return place;
    },
  };
}
