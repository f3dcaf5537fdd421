import {
  detailsInWords,
  fieldLabel,
  fullName,
  t,
  type Booking,
  type PassengerDetails,
  type PassengerField,
} from '@gangway/shared/domain';
import { Button, Choice, Dialog, FieldGroup, Stack, useSubmit } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import type { Detail, Edit } from '../autosave/edits';
import type { Outbox } from '../autosave/outbox';
import styles from './dispute-dialog.module.css';

interface DisputeDialogProps {
  booking: Booking;
  stored: PassengerDetails;
  disputed: Edit[];
  outbox: Outbox;
  onClose: () => void;
}

/** Asks about each edit whose field somebody else has saved first. */
export function DisputeDialog(props: DisputeDialogProps): ReactNode {
  const { booking, stored, disputed, outbox, onClose } = props;

  function inWords(field: PassengerField, value: Detail) {
    const details = { ...stored, [field]: value };
    const guardian = booking.passengers.find(({ id }) => id === details.guardianId);
    const words = detailsInWords(details, guardian ? fullName(guardian) : t('The lead passenger'));
    if (words[field]) return words[field];
    return value === false ? t('No') : t('Left empty');
  }

  // All at once: if an answered question left, a second tap would land on the next one's answer.
  function settle(form: HTMLFormElement) {
    const choices = new FormData(form);
    for (const { field } of disputed) {
      if (choices.get(field) === 'mine') outbox.insist(field, stored[field]);
      else outbox.discard(field);
    }
  }
  const { onSubmit } = useSubmit({ send: (form) => Promise.resolve(settle(form)) });

  return (
    <Dialog title={t('Which should we keep?')} onClose={onClose}>
      <p>
        {t(
          'Before your change reached us, something else was saved from another device or by the office.',
        )}
      </p>
      <form onSubmit={onSubmit}>
        <Stack>
          {disputed.map(({ field, value }) => {
            const saved = inWords(field, stored[field]);
            const radio = { type: 'radio', name: field, required: true } as const;
            // By value too, so that a field which changes again is asked about again.
            return (
              <FieldGroup
                key={`${field}:${JSON.stringify(stored[field])}`}
                label={fieldLabel(field, stored.documentType)}
                className={styles.answers}
              >
                <Choice
                  {...radio}
                  value="saved"
                  label={t('Keep the saved one: {value}', { value: saved })}
                />
                <Choice
                  {...radio}
                  value="mine"
                  label={t('Keep mine: {value}', { value: inWords(field, value) })}
                />
              </FieldGroup>
            );
          })}
          <Button type="submit">{t('Confirm')}</Button>
        </Stack>
      </form>
    </Dialog>
  );
}
