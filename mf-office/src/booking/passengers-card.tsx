import { messages, type OfficePassenger } from '@gangway/shared/contract';
import {
  detailsInWords,
  fieldLabel,
  formatDate,
  fullName,
  isEmptyReserved,
  PASSENGER_SECTIONS,
  REQUIRED_PASSENGER_FIELDS,
  takesInvitations,
  type InvitationStatus,
} from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Badge, Card, Notice, type Tone } from '@gangway/shared/ui';
import { useId, type ReactNode } from 'react';
import { officePaths } from '../common/office-paths';
import { Row } from '../common/row';
import { useIsAdmin } from '../common/use-is-admin';
import styles from './booking.module.css';
import { CorrectionDialog } from './correction-dialog';
import { DialogButton } from './dialog-button';
import { guardianInWords } from './guardians';
import { RemoveGuestDialog, ReplaceGuestDialog } from './guest-dialogs';
import type { CardProps } from './props';

const STATUSES: Record<InvitationStatus, [Tone, string]> = {
  'not-invited': ['info', 'Not invited'],
  invited: ['warning', 'Not signed in yet'],
  'signed-in': ['success', 'Signed in'],
};

function Badges({ isLead, isReserved, status, missingFields, details }: OfficePassenger) {
  if (isEmptyReserved({ ...details, isReserved })) return <Badge tone="info">Reserved</Badge>;
  const [tone, text] = isReserved ? (['info', 'Reserved'] as const) : STATUSES[status];
  return (
    <>
      {isLead && <Badge tone="info">Lead Passenger</Badge>}
      <Badge tone={tone}>{text}</Badge>
      {missingFields.length === 0 ? (
        <Badge tone="success">Complete</Badge>
      ) : (
        <Badge tone="warning">Incomplete</Badge>
      )}
    </>
  );
}

function Place({
  place,
  number,
  ...props
}: CardProps & { place: OfficePassenger; number: number }) {
  const nameId = useId();
  const isAdmin = useIsAdmin();
  const { details, invitedEmail, missingFields: missing } = place;
  const name = fullName(details) || `Guest ${number}`;
  const words = detailsInWords(details, guardianInWords(props.booking, place));
  const entered = Object.values(PASSENGER_SECTIONS)
    .flat()
    .filter((field) => words[field]);
  const isRefused = props.booking.refusedMail?.some(({ address }) => address === invitedEmail);
  const isEmpty = missing.length === REQUIRED_PASSENGER_FIELDS.length;
  const hasGuest =
    takesInvitations(place) && (place.status !== 'not-invited' || fullName(details) !== '');
  const button = (label: string, PlaceDialog: typeof CorrectionDialog) => (
    <DialogButton
      {...props}
      label={label}
      describedBy={nameId}
      dialog={(dialog) => <PlaceDialog {...dialog} place={place} name={name} />}
    />
  );

  return (
    <li className={styles.place} aria-labelledby={nameId}>
      <div className={styles.placeTop}>
        <div className={styles.lines}>
          <h3 id={nameId}>{name}</h3>
          <Row>
            <Badges {...place} />
          </Row>
        </div>
        <div className={styles.placeButtons}>
          {button('Correct', CorrectionDialog)}
          {hasGuest && button('Replace', ReplaceGuestDialog)}
          {hasGuest && button('Remove', RemoveGuestDialog)}
        </div>
      </div>
      {invitedEmail && place.status === 'invited' && (
        <p className={styles.aside}>
          Invitation {isRefused ? 'could not be delivered' : 'sent'} to {invitedEmail}
        </p>
      )}
      {missing.length > 0 && (
        <p className={styles.aside}>
          Missing:{' '}
          {isEmpty
            ? 'all details'
            : missing.map((field) => fieldLabel(field, details.documentType)).join(', ')}
        </p>
      )}
      {entered.length > 0 && (
        <dl className={styles.details}>
          {entered.map((field) => (
            <div key={field}>
              <dt>{fieldLabel(field, details.documentType)}</dt>
              <dd>{words[field]}</dd>
            </div>
          ))}
        </dl>
      )}
      {isAdmin && fullName(details) && (
        <p className={styles.aside}>
          <Link to={`${officePaths.people}?passenger=${place.id}`} aria-describedby={nameId}>
            Export or erase their data
          </Link>
        </p>
      )}
    </li>
  );
}

export function PassengersCard(props: CardProps): ReactNode {
  const erasedOn = props.booking.passengers.find((place) => place.erasedOn)?.erasedOn;
  return (
    <Card title="Passengers">
      {erasedOn && <Notice tone="info">{messages.detailsErased(formatDate(erasedOn))}</Notice>}
      <ul className={styles.list}>
        {props.booking.passengers.map((place, index) => (
          <Place key={place.id} {...props} place={place} number={index + 1} />
        ))}
      </ul>
    </Card>
  );
}
