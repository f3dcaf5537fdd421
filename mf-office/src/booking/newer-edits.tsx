import type { OfficeBooking } from '@gangway/shared/contract';
import {
  BLANK_DETAILS,
  DOCUMENT_LABELS,
  PASSENGER_FIELDS,
  detailsInWords,
  fieldLabel,
  fullName,
  type DocumentType,
  type PassengerDetails,
  type PassengerField,
} from '@gangway/shared/domain';
import { Choice, FieldGroup, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

/** What someone else has saved, while the dialog was open, in fields that the clerk changed too. */
export type Newer = Partial<PassengerDetails>;

const fieldsOf = (newer: Newer) => PASSENGER_FIELDS.filter((name) => name in newer);

/** The fields whose newer value the clerk keeps, or null while any is undecided. */
export function keptIn(entries: FormData, newer: Newer): PassengerField[] | null {
  const names = fieldsOf(newer);
  if (!names.every((name) => entries.has(`keep-${name}`))) return null;
  return names.filter((name) => entries.get(`keep-${name}`) === 'theirs');
}

function inWords(booking: OfficeBooking, newer: Newer, name: PassengerField): string {
  const value = newer[name];
  if (value === false) return 'No';
  if (name === 'documentType' && newer.documentType) return DOCUMENT_LABELS[newer.documentType];
  const guardian = booking.passengers.find(({ id }) => id === newer.guardianId);
  const words = detailsInWords(
    { ...BLANK_DETAILS, ...newer },
    guardian && fullName(guardian.details),
  );
  return words[name] || 'not given';
}

export function NewerEdits(props: {
  booking: OfficeBooking;
  newer: Newer;
  documentType: DocumentType | undefined;
}): ReactNode {
  const { booking, newer, documentType } = props;
  const names = fieldsOf(newer);
  if (names.length === 0) return null;
  return (
    <>
      <Notice tone="warning" role="alert">
        Someone else changed this passenger while you were editing. Choose which to keep, then save
        again.
      </Notice>
      {names.map((name) => {
        const theirs = inWords(booking, newer, name);
        const radio = { type: 'radio', name: `keep-${name}` } as const;
        // By value too, so that a field which changes again is asked about again.
        return (
          <FieldGroup key={`${name}:${theirs}`} label={fieldLabel(name, documentType)}>
            <Choice {...radio} value="theirs" label={`Keep theirs: ${theirs}`} />
            <Choice {...radio} value="mine" label="Keep mine, as entered above" />
          </FieldGroup>
        );
      })}
    </>
  );
}
