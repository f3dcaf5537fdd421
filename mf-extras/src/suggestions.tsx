import { fullName, namedPassengers, namesakesOf, t, type Extra } from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import { FieldGroup } from '@gangway/shared/ui';
import { Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './suggestions.module.css';
import type { GuestRows } from './use-guest-rows';

interface SuggestionsProps {
  extra: Extra;
  guests: GuestRows;
  canAddRow: boolean;
}

/** The booking's passengers who have no seat yet, to be put on the order with one tap. */
export function Suggestions({ extra, guests, canAddRow }: SuggestionsProps): ReactNode {
  const passengers = namedPassengers(useSummary().booking.passengers);
  const candidates = passengers.filter(
    (one) => namesakesOf(one, extra.purchases).length < namesakesOf(one, passengers).length,
  );
  if (candidates.length === 0) return null;
  const hasRoom = canAddRow || guests.rows.some((row) => !fullName(row));

  return (
    <FieldGroup label={t('Choose from your booking')}>
      {candidates.map((passenger) => {
        const row = namesakesOf(passenger, guests.rows).find(
          ({ passengerId }) => !passengerId || passengerId === passenger.id,
        );
        return (
          <button
            key={passenger.id}
            type="button"
            className={styles.suggestion}
            aria-pressed={row !== undefined}
            disabled={!row && !hasRoom}
            onClick={() => (row ? guests.remove(row) : guests.seat(passenger))}
          >
            {row ? <Check /> : <Plus />} {fullName(passenger)}
          </button>
        );
      })}
    </FieldGroup>
  );
}
