import {
  detailsInWords,
  fieldLabel,
  fullName,
  type Booking,
  type PassengerDetails,
  type PassengerField,
} from '@gangway/shared/domain';
import { Button, Dialog, FieldGroup } from '@gangway/shared/ui';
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
    const words = detailsInWords(details, guardian ? fullName(guardian) : 'The lead passenger');
    if (words[field]) return words[field];
    return value === false ? 'No' : 'Left empty';
  }

  return (
    <Dialog title="Which should we keep?" onClose={onClose}>
      <p>
        Before your change reached us, something else was saved from another device or by the
        office.
      </p>
      {disputed.map(({ field, value }) => (
        <FieldGroup key={field} label={fieldLabel(field, stored.documentType)}>
          <div className={styles.answers}>
            <Button look="secondary" onClick={() => outbox.discard(field)}>
              Keep the saved one <span>{inWords(field, stored[field])}</span>
            </Button>
            <Button look="secondary" onClick={() => outbox.insist(field, stored[field])}>
              Keep mine <span>{inWords(field, value)}</span>
            </Button>
          </div>
        </FieldGroup>
      ))}
    </Dialog>
  );
}
