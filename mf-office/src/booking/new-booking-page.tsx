import { createBookingCall, type BodyOf } from '@gangway/shared/contract';
import { CURRENCIES, type Currency } from '@gangway/shared/domain';
import { navigate, toast } from '@gangway/shared/platform';
import { Card, Choice, FieldGroup, SelectField, TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { askingFirst } from '../common/confirmation-needed';
import { textIn } from '../common/entries';
import { Form } from '../common/form';
import { Heading } from '../common/heading';
import { officePaths } from '../common/office-paths';
import { useIdempotentPost } from '../common/use-idempotent-post';
import { useOfficeForm } from '../common/use-office-form';
import { LanguageField, languageIn } from './booking-language';
import styles from './booking.module.css';
import { SailingFields, sailingIn } from './sailing-fields';

const OPTIONAL = ['reference', 'className', 'deposit', 'depositDue', 'balanceDue'];

function bookingIn(entries: FormData): BodyOf<typeof createBookingCall> {
  const text = (name: string) => textIn(entries, name);
  const given = OPTIONAL.filter(text).map((name) => [name, text(name)] as const);
  return {
    firstName: text('firstName'),
    lastName: text('lastName'),
    email: text('email'),
    currency: text('currency') as Currency,
    total: text('total'),
    ...Object.fromEntries(given),
    ...sailingIn(entries),
    language: languageIn(entries),
    passengers: Number(textIn(entries, 'passengers')),
    noMail: !entries.has('sendsMail'),
  };
}

export function NewBookingPage(): ReactNode {
  const post = useIdempotentPost(createBookingCall, undefined, 'You will find it under Bookings.');
  const form = useOfficeForm(async (entries, isConfirmed) => {
    const { reference } = (
      await askingFirst(post({ ...bookingIn(entries), askFirst: !isConfirmed }))
    ).data;
    toast.success(`${reference} is created`);
    navigate(officePaths.booking(reference));
  });
  const entry = (name: string) => ({
    ...form.field(name),
    autoComplete: 'off',
    required: !OPTIONAL.includes(name),
    isOptional: OPTIONAL.includes(name),
  });

  return (
    <Card>
      <Heading title="New booking" />
      <Form submitLabel="Create booking" form={form} onClose={() => navigate(officePaths.bookings)}>
        <h2>Lead passenger</h2>
        <div className={styles.fields}>
          <TextField
            {...entry('firstName')}
            label="First name"
            required={false}
            hint="Leave empty for a single name"
          />
          <TextField {...entry('lastName')} label="Last name" />
          <TextField {...entry('email')} label="Email" type="email" />
          <LanguageField {...form.field('language')} />
        </div>

        <h2 className={styles.section}>Trip</h2>
        <SailingFields field={form.field} />
        <div className={styles.fields}>
          <TextField
            {...entry('passengers')}
            label="Passengers"
            inputMode="numeric"
            hint="Including the lead"
          />
          <TextField {...entry('className')} label="Class" />
          <TextField {...entry('reference')} label="Reference" hint="Made up if left empty" />
        </div>

        <h2 className={styles.section}>Price</h2>
        <div className={styles.fields}>
          <SelectField
            {...entry('currency')}
            label="Currency"
            hint="It cannot change later"
            defaultValue=""
          >
            <option value="" disabled>
              Choose a currency
            </option>
            {CURRENCIES.map((currency) => (
              <option key={currency}>{currency}</option>
            ))}
          </SelectField>
          <TextField {...entry('total')} label="Total" inputMode="decimal" />
          <TextField {...entry('deposit')} label="Deposit" inputMode="decimal" />
        </div>
        <div className={styles.wideFields}>
          <TextField
            {...entry('depositDue')}
            label="Deposit due"
            type="date"
            hint="In a week, if left empty"
          />
          <TextField
            {...entry('balanceDue')}
            label="Balance due"
            type="date"
            hint="The brand's usual date, if left empty"
          />
        </div>

        <FieldGroup label="Mail" className={styles.section}>
          <Choice
            type="checkbox"
            name="sendsMail"
            label="Email the lead their link, and reminders later"
            defaultChecked
          />
        </FieldGroup>
      </Form>
    </Card>
  );
}
