import { DIETS, birthYears, type Booking, type PlainDate, type Sex } from '@gangway/shared/domain';
import { Card, EmailLink, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Choices } from './choices';
import { CountrySelect } from './country-select';
import { DateSelects } from './date-selects';
import { PassportWarning } from './passport-warning';
import { PhoneInput } from './phone-input';
import styles from './sections.module.css';
import { EmailInputs, TextInput } from './text-inputs';

const SEX_LABELS: Record<Sex, string> = { male: 'Male', female: 'Female', x: 'X' };
const DIET_LABELS = Object.fromEntries(DIETS.map((diet) => [diet, diet]));
const EXPIRY_YEARS_OFFERED = 16;

const properName = { autoCapitalize: 'words', autoCorrect: 'off', spellCheck: false };

interface PassengerSectionProps {
  booking: Booking;
  today: PlainDate;
  /** The browser knows its owner's details, which belong in nobody else's place. */
  offersAutofill: boolean;
  asksForPassport: boolean;
}

export function PassengerSection({
  booking,
  today,
  offersAutofill,
  asksForPassport,
}: PassengerSectionProps): ReactNode {
  const own = <Token extends string>(autoComplete: Token) => offersAutofill && { autoComplete };
  const thisYear = Number(today.slice(0, 4));
  const expiryYears = Array.from({ length: EXPIRY_YEARS_OFFERED }, (_, ahead) => thisYear + ahead);

  return (
    <Card title="Passenger details">
      <div className={styles.fields}>
        <TextInput field="firstName" {...properName} {...own('given-name')} />
        <TextInput field="middleNames" {...properName} {...own('additional-name')} />
        <TextInput field="lastName" {...properName} {...own('family-name')} />
        <Choices field="sex" type="radio" labels={SEX_LABELS} />
        <DateSelects field="dateOfBirth" years={birthYears(today)} {...own('bday')} />
        <TextInput field="birthCity" {...properName} />
        <EmailInputs field="email" {...own('email')} />
        <PhoneInput field="phone" {...own('tel')} />
        <TextInput field="occupation" {...own('organization-title')} />
        <CountrySelect field="residenceCountry" {...own('country')} />
        <CountrySelect field="nationality" />
        {asksForPassport && (
          <>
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

export function NextOfKinSection(): ReactNode {
  return (
    <Card title="Next of kin">
      <div className={styles.fields}>
        <TextInput field="kinName" {...properName} />
        <TextInput field="kinRelationship" />
        <EmailInputs field="kinEmail" />
        <PhoneInput field="kinPhone" />
      </div>
    </Card>
  );
}

export function AdditionalSection({ brandEmail }: { brandEmail: string }): ReactNode {
  return (
    <Card title="Additional information">
      <Choices field="hasSailedBefore" type="radio" labels={{ yes: 'Yes', no: 'No' }} />
      <Choices field="diets" type="checkbox" labels={DIET_LABELS} />
      <TextInput field="allergies" />
      <Notice tone="info">
        For any serious medical conditions, please contact us at <EmailLink address={brandEmail} />.
      </Notice>
    </Card>
  );
}
