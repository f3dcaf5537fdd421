import { callApi } from '@gangway/shared/client';
import {
  correctPassengerCall,
  EDIT_CONFLICT,
  PLACE_CHANGED_HANDS,
  type Correction,
  type OfficeBooking,
  type OfficePassenger,
} from '@gangway/shared/contract';
import {
  DIETS,
  isChildOn,
  PASSENGER_FIELDS,
  PASSENGER_SECTIONS,
  withNamesSettled,
  type PassengerDetails,
  type PassengerField,
} from '@gangway/shared/domain';
import { ApiError, toast } from '@gangway/shared/platform';
import { Fragment, useState, type ReactNode } from 'react';
import { editedOnly } from '../common/entries';
import { FormDialog } from '../common/form';
import { useRefresh } from '../common/queries';
import { useIsAdmin } from '../common/use-is-admin';
import { useOfficeForm } from '../common/use-office-form';
import styles from './booking.module.css';
import { DetailEntry, detailsIn } from './detail-entry';
import { keptIn, NewerEdits, type Newer } from './newer-edits';
import type { BookingDialogProps } from './props';

const CHANGED_HANDS =
  'This place has passed to someone else since you opened it, so nothing was saved.';

const FOR_ADMINS: PassengerField[] = [
  'passportNumber',
  'passportExpiry',
  'passportCountry',
  'email',
];
const UNDECIDED = 'Please choose which to keep.';

function applies(name: PassengerField, { departure }: OfficeBooking, place: OfficePassenger) {
  if (name === 'guardianId') return isChildOn(place.details.dateOfBirth, departure.startDate);
  return name !== 'contactViaLead' || !place.isLead;
}

/** Each field that the save would change, with the value that the clerk believes it to have. */
function correctionOf(
  entered: Partial<PassengerDetails>,
  stored: PassengerDetails,
  kept: PassengerField[],
): Correction {
  const seen = { ...stored, diets: DIETS.filter((diet) => stored.diets.includes(diet)) };
  const edited = editedOnly(entered, seen);
  for (const name of kept) delete edited[name];
  // Or the tick would clear the very name that was kept.
  if (kept.includes('firstName') || kept.includes('middleNames')) delete edited.singleName;
  const changes = editedOnly(withNamesSettled(seen, edited), seen);
  const names = PASSENGER_FIELDS.filter((name) => name in changes);
  return { ...changes, based_on: Object.fromEntries(names.map((name) => [name, seen[name]])) };
}

export function CorrectionDialog(
  props: BookingDialogProps & { place: OfficePassenger; name: string },
): ReactNode {
  const { booking, onClose, onDone } = props;
  const refresh = useRefresh();
  // As the form showed it, whatever arrives while it is open.
  const [place] = useState(props.place);
  const [newer, setNewer] = useState<Newer>({});
  const [documentType, onDocumentType] = useState(place.details.documentType);
  const isAdmin = useIsAdmin();
  const isShown = (name: PassengerField) =>
    applies(name, booking, place) && (isAdmin || !FOR_ADMINS.includes(name));

  const form = useOfficeForm(async (entries) => {
    const kept = keptIn(entries, newer);
    if (!kept) throw new ApiError(400, { messages: [{ text: UNDECIDED }] });
    const entered = detailsIn(entries, PASSENGER_FIELDS.filter(isShown));
    const { based_on: seen, ...changes } = correctionOf(
      entered,
      { ...place.details, ...newer },
      kept,
    );
    try {
      await callApi(correctPassengerCall, {
        params: { reference: booking.reference, passengerId: place.id },
        body: { ...changes, based_on: { ...seen, tenure: place.tenure } },
      });
      onDone('The details are saved');
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === EDIT_CONFLICT) {
        setNewer({ ...newer, ...(error.failure as { current: Newer }).current });
        refresh();
      } else if (error.code === PLACE_CHANGED_HANDS) {
        toast.error(CHANGED_HANDS);
        onClose();
      } else throw error;
    }
  });

  return (
    <FormDialog title={`Correct ${props.name}`} submitLabel="Save" form={form} onClose={onClose}>
      {Object.entries(PASSENGER_SECTIONS).map(([title, names]) => (
        <Fragment key={title}>
          <h3>{title}</h3>
          <div className={styles.fields}>
            {names.filter(isShown).map((name) => (
              <DetailEntry
                key={name}
                {...{ name, booking, place, documentType, onDocumentType }}
                field={form.field}
              />
            ))}
          </div>
        </Fragment>
      ))}
      <NewerEdits {...{ booking, newer, documentType }} />
    </FormDialog>
  );
}
