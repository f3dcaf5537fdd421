import { messages } from '@gangway/shared/contract';
import { t, type Passenger } from '@gangway/shared/domain';
import { Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import type { OutboxState } from '../autosave/outbox';
import { fieldList } from '../field-list';

/** What is left to say once Save has been pressed. Each part goes when it stops being true. */
export function SaveNotices(props: { state: OutboxState; passenger: Passenger }): ReactNode {
  const { state } = props;
  const { missingFields: missing, details } = props.passenger;
  if (state.result === 'unanswered' && state.edits.length > 0) {
    return (
      <Notice tone="warning" role="alert">
        {state.isDurable ? messages.passengerKept : messages.passengerNotKept}
      </Notice>
    );
  }
  return (
    missing.length > 0 && (
      <Notice tone="warning" role="status">
        {t('Still needed before departure: {fields}.', {
          fields: fieldList(missing, details?.documentType),
        })}
      </Notice>
    )
  );
}
