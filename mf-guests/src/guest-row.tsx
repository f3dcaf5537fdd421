import { messages, paths } from '@gangway/shared/contract';
import {
  REQUIRED_PASSENGER_FIELDS,
  fieldLabel,
  fullName,
  owesTerms,
  t,
  takesInvitations,
  type Booking,
  type Passenger,
} from '@gangway/shared/domain';
import { Link, useSession } from '@gangway/shared/platform';
import { Badge } from '@gangway/shared/ui';
import { ChevronRight } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useOutbox } from './autosave/use-outbox';
import { fieldList } from './field-list';
import styles from './guest-row.module.css';
import { InvitationActions } from './invitation-actions';
import { CompletenessBadge, StandingBadge } from './place-badges';
import { isCompleteWith, obstacleTo } from './progress';

function titleOf(passenger: Passenger, isCancelled: boolean): string {
  if (fullName(passenger)) return fullName(passenger);
  if (passenger.isReserved) return t('Reserved place');
  return isCancelled ? t('No name given') : t('Please add details');
}

interface GuestRowProps {
  booking: Booking;
  passenger: Passenger;
  number: number;
}

export function GuestRow({ booking, passenger, number }: GuestRowProps): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const [, { edits, result }] = useOutbox({ bookingId: booking.id, passengerId: passenger.id });
  const numberId = useId();
  const { isCancelled } = booking;
  const documentType = passenger.details?.documentType;
  const obstructed = isCancelled ? [] : edits.filter(obstacleTo);
  const missing = passenger.missingFields;
  const isEmpty = missing.length === REQUIRED_PASSENGER_FIELDS.length;

  return (
    <li className={styles.row}>
      <span className={styles.number} aria-hidden>
        {number}
      </span>
      {/* Tells one empty place from the next for a screen reader. */}
      <span id={numberId} hidden>
        {t('Guest {number}', { number })}
      </span>
      <div className={styles.about}>
        <Link
          to={paths.passenger(booking.reference, passenger.id)}
          className={styles.name}
          aria-describedby={numberId}
        >
          {titleOf(passenger, isCancelled)}
        </Link>
        <div className={styles.badges}>
          {!isCancelled && (
            <CompletenessBadge
              passenger={passenger}
              isComplete={isCompleteWith(edits, passenger, booking)}
            />
          )}
          {passenger.isInvitationRefused ? (
            <Badge tone="danger">{t('Not delivered')}</Badge>
          ) : (
            <StandingBadge passenger={passenger} />
          )}
          {!isCancelled && owesTerms(passenger) && (
            <Badge tone="warning">{t('badge|Terms to accept')}</Badge>
          )}
          {passenger.details && edits.length > 0 && (
            <Badge tone="warning">{t('Not saved yet')}</Badge>
          )}
        </div>
        {passenger.invitedEmail && (
          <p className={styles.note}>
            {passenger.isInvitationRefused
              ? t(
                  'The invitation could not be delivered to {address}. Please check the address, and correct it.',
                  { address: passenger.invitedEmail },
                )
              : t('Invitation sent to {address}', { address: passenger.invitedEmail })}
          </p>
        )}
        {missing.length > 0 && !isCancelled && (
          <p className={styles.note}>
            {isEmpty
              ? t('Missing: all details')
              : t('Missing: {fields}', { fields: fieldList(missing, documentType) })}
          </p>
        )}
        {result === 'handed-over' && !passenger.details && (
          <p className={styles.note}>{messages.placeHandedOver}</p>
        )}
        {obstructed.map((edit) => (
          <p key={edit.field} className={styles.note}>
            <strong>{fieldLabel(edit.field, documentType)}:</strong> {obstacleTo(edit)}
          </p>
        ))}
      </div>
      {booking.viewerIsLead && !isAdminView && !isCancelled && takesInvitations(passenger) && (
        <InvitationActions bookingId={booking.id} passenger={passenger} describedBy={numberId} />
      )}
      <ChevronRight className={styles.arrow} />
    </li>
  );
}
