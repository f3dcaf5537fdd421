import {
  fullName,
  guardianFault,
  guardianOf,
  isChildOn,
  t,
  type Booking,
  type Passenger,
} from '@gangway/shared/domain';
import { SelectField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { Entries } from './entries';
import { useField, usePassengerForm } from './use-field';

/** Shown for a child alone. */
export function GuardianSelect(props: { booking: Booking; passenger: Passenger }): ReactNode {
  const { booking, passenger } = props;
  const { details, leftEdits } = usePassengerForm();
  const about = useField('guardianId');
  const { field: select } = useController<Entries, 'guardianId'>({ name: 'guardianId' });
  const { startDate } = booking.departure;
  const isUnsent = leftEdits.some(({ field }) => field === 'guardianId');
  if (!isChildOn(details.dateOfBirth, startDate) && !isUnsent) return null;

  const places = booking.passengers.map((place) => ({ ...place, ...place.details }));
  const adults = places.filter(({ id }) => !guardianFault(passenger.id, id, places, startDate));
  const lead = adults.find(({ isLead }) => isLead);
  const others = adults.filter(({ isLead }) => !isLead);
  const hint = guardianOf({ ...passenger, ...details }, places, startDate)
    ? t('The adult who answers for this child on the trip.')
    : t('A guest under 18 needs an adult on this booking as their guardian.');

  return (
    <SelectField
      {...about}
      {...select}
      hint={hint}
      value={others.some(({ id }) => String(id) === select.value) ? select.value : ''}
    >
      <option value="">
        {lead ? t('{name} (lead passenger)', { name: fullName(lead) }) : t('Select Guardian')}
      </option>
      {others.map((adult) => (
        <option key={adult.id} value={adult.id}>
          {fullName(adult)}
        </option>
      ))}
    </SelectField>
  );
}
