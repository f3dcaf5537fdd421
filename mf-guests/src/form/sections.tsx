import {
  DIETS,
  DOCUMENT_LABELS,
  SEX_LABELS,
  birthYears,
  phrases,
  t,
  type Booking,
  type Passenger,
  type PlainDate,
} from '@gangway/shared/domain';
import { Card, EmailLink, Notice, tx } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { InvitationMove } from '../invitation-move';
import { Choices, Tick } from './choices';
import { CountrySelect } from './country-select';
import { DateSelects } from './date-selects';
import { GuardianSelect } from './guardian-select';
import { NameInputs } from './name-inputs';
import { PassportWarning } from './passport-warning';
import { PhoneInput } from './phone-input';
import { SharedKin } from './reuse-offers';
import styles from './sections.module.css';
import { EmailInputs, PROPER_NAME, TextInput } from './text-inputs';
import { usePassengerForm } from './use-field';

const DIET_LABELS = phrases(Object.fromEntries(DIETS.map((diet) => [diet, diet])));
const EXPIRY_YEARS_OFFERED = 16;

interface SectionProps {
  booking: Booking;
  passenger: Passenger;
  today: PlainDate;
  /** The browser knows its owner's details, which belong in nobody else's place. */
  offersAutofill: boolean;
}

const ownTokens =
  (offersAutofill: boolean) =>
  <Token extends string>(autoComplete: Token) =>
    offersAutofill && { autoComplete };

export function PassengerSection({
  booking,
  passenger,
  today,
  offersAutofill,
}: SectionProps): ReactNode {
  const { details } = usePassengerForm();
  const own = ownTokens(offersAutofill);
  return (
    <Card title={t('Passenger details')}>
      <p className={styles.note}>
        {details.documentType === 'id_card'
          ? t('Spell names as the identity card does, in Latin letters.')
          : t('Spell names as the passport does, in Latin letters.')}
      </p>
      <div className={styles.fields}>
        <NameInputs offersAutofill={offersAutofill} />
        <Choices field="sex" type="radio" labels={SEX_LABELS} />
        <DateSelects field="dateOfBirth" years={birthYears(today)} {...own('bday')} />
        <GuardianSelect booking={booking} passenger={passenger} />
        <TextInput field="birthCity" {...PROPER_NAME} />
        <CountrySelect field="residenceCountry" {...own('country')} />
      </div>
    </Card>
  );
}

export function DocumentSection({ booking, passenger, today }: SectionProps): ReactNode {
  const thisYear = Number(today.slice(0, 4));
  const expiryYears = Array.from({ length: EXPIRY_YEARS_OFFERED }, (_, ahead) => thisYear + ahead);
  return (
    <Card title={t('Passport or ID')}>
      <div className={styles.fields}>
        <CountrySelect field="nationality" />
        {!passenger.erasedOn && (
          <>
            <Choices field="documentType" type="radio" labels={DOCUMENT_LABELS} />
            <TextInput
              field="passportNumber"
              autoCapitalize="characters"
              autoCorrect="off"
              spellCheck={false}
            />
            <CountrySelect field="passportCountry" />
            <DateSelects field="passportExpiry" years={expiryYears} />
          </>
        )}
      </div>
      <PassportWarning booking={booking} />
    </Card>
  );
}

export function ContactSection({ passenger, offersAutofill }: SectionProps): ReactNode {
  const { details, required } = usePassengerForm();
  const own = ownTokens(offersAutofill);
  const needsEmail = required.includes('email');
  // The lead decides it. A guest who has the place can undo it.
  const offersViaLead = details.contactViaLead || (needsEmail && !passenger.isViewer);
  return (
    <Card title={t('Contact details')}>
      <div className={styles.fields}>
        {offersViaLead && (
          <Tick
            field="contactViaLead"
            hint={t('For a guest with no email or phone of their own.')}
          />
        )}
        <EmailInputs
          field="email"
          hint={
            !needsEmail && !passenger.erasedOn && t('Only if they have an address of their own.')
          }
          {...own('email')}
        />
        <InvitationMove passenger={passenger} />
        <PhoneInput field="phone" {...own('tel')} />
      </div>
    </Card>
  );
}

export function NextOfKinSection({ booking, passenger }: SectionProps): ReactNode {
  return (
    <Card title={t('Next of kin')}>
      <SharedKin booking={booking} passenger={passenger} />
      <div className={styles.fields}>
        <TextInput field="kinName" {...PROPER_NAME} />
        <TextInput field="kinRelationship" />
        <EmailInputs field="kinEmail" />
        <PhoneInput field="kinPhone" />
      </div>
    </Card>
  );
}

export function AdditionalSection({ booking, offersAutofill }: SectionProps): ReactNode {
  return (
    <Card title={t('Additional information')}>
      <TextInput field="occupation" {...ownTokens(offersAutofill)('organization-title')} />
      <Choices field="hasSailedBefore" type="radio" labels={{ yes: t('Yes'), no: t('No') }} />
      <Choices field="diets" type="checkbox" labels={DIET_LABELS} />
      <TextInput field="allergies" />
      <Notice tone="info">
        {tx('For any serious medical conditions, please contact us at {address}.', {
          address: <EmailLink address={booking.brand.email} />,
        })}
      </Notice>
    </Card>
  );
}
