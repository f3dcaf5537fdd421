import {
  PASSENGER_FIELDS,
  detailsInWords,
  fieldLabel,
  t,
  type Booking,
  type PassengerDetails,
} from '@gangway/shared/domain';
import { Fact, Facts, Stack } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { PlaceHeading } from './place-heading';

/** What was entered for a place before its booking was cancelled. */
export function CancelledPlace(props: { booking: Booking; details: PassengerDetails }): ReactNode {
  const words = detailsInWords(props.details);
  const entered = PASSENGER_FIELDS.filter((field) => words[field]);
  return (
    <Stack>
      <PlaceHeading booking={props.booking}>
        {entered.length === 0 ? (
          <p>{t('No details were entered for this guest.')}</p>
        ) : (
          <Facts>
            {entered.map((field) => (
              <Fact key={field} label={fieldLabel(field, props.details.documentType)}>
                {words[field]}
              </Fact>
            ))}
          </Facts>
        )}
      </PlaceHeading>
    </Stack>
  );
}
