import type { OfficePassenger } from '@gangway/shared/contract';
import {
  DIETS,
  PASSENGER_FIELDS,
  PASSENGER_FIELD_LABELS,
  PASSENGER_SECTIONS,
  SEX_LABELS,
  countriesByName,
  type PassengerDetails,
  type PassengerField,
} from '@gangway/shared/domain';
import { api } from '@gangway/shared/platform';
import { Choice, FieldGroup, SelectField, TextField } from '@gangway/shared/ui';
import { Fragment, useState, type ReactNode } from 'react';
import { ActionDialog } from '../kit/action-form';
import { bookingCall } from './booking-calls';
import styles from './booking.module.css';
import type { DeedProps } from './deed';
import { editedOnly, textIn } from './entries';
import { useFields, type Fields } from './use-fields';

const countries = () => countriesByName().map(({ code, name }): [string, string] => [code, name]);

const OPTIONS: Partial<Record<PassengerField, () => [value: string, text: string][]>> = {
  sex: () => Object.entries(SEX_LABELS),
  nationality: countries,
  residenceCountry: countries,
  passportCountry: countries,
  hasSailedBefore: () => [
    ['true', 'Yes'],
    ['false', 'No'],
  ],
};

const INPUT_TYPES: Partial<Record<PassengerField, string>> = {
  dateOfBirth: 'date',
  passportExpiry: 'date',
  email: 'email',
  kinEmail: 'email',
  phone: 'tel',
  kinPhone: 'tel',
};

function valueIn(entries: FormData, name: PassengerField) {
  if (name === 'diets') return entries.getAll(name);
  const text = textIn(entries, name);
  if (!text) return null;
  return name === 'hasSailedBefore' ? text === 'true' : text;
}

function Entry(props: Pick<Fields, 'field'> & { name: PassengerField; details: PassengerDetails }) {
  const { name, details } = props;
  const label = PASSENGER_FIELD_LABELS[name];
  if (name === 'diets') {
    return (
      <FieldGroup label={label} className={styles.wide}>
        {DIETS.map((diet) => (
          <Choice
            key={diet}
            type="checkbox"
            name={name}
            label={diet}
            value={diet}
            defaultChecked={details.diets.includes(diet)}
          />
        ))}
      </FieldGroup>
    );
  }
  const control = { ...props.field(name), label, defaultValue: String(details[name] ?? '') };
  const options = OPTIONS[name]?.();
  if (options) {
    return (
      <SelectField {...control}>
        <option value="">Not given</option>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </SelectField>
    );
  }
  const type = INPUT_TYPES[name];
  const hint = type === 'tel' && 'With its country code';
  const isLong = type === 'email' || name === 'allergies';
  return (
    <TextField
      {...control}
      type={type}
      hint={hint}
      autoComplete="off"
      className={isLong ? styles.wide : undefined}
    />
  );
}

export function CorrectionDialog(
  props: DeedProps & { place: OfficePassenger; name: string },
): ReactNode {
  const { booking, place, onClose, onDone } = props;
  const { field, send } = useFields();
  // As the form showed them, whatever arrives while it is open.
  const [details] = useState(place.details);

  const submit = (entries: FormData) =>
    send(async () => {
      const entered = Object.fromEntries(
        PASSENGER_FIELDS.map((name) => [name, valueIn(entries, name)]),
      );
      const shown = { ...details, diets: DIETS.filter((diet) => details.diets.includes(diet)) };
      await api.put(
        `${bookingCall(booking.reference)}/passengers/${place.id}`,
        editedOnly(entered, shown),
      );
      onDone('The details are saved');
    });

  return (
    <ActionDialog
      title={`Correct ${props.name}`}
      submitLabel="Save"
      onSubmit={submit}
      onClose={onClose}
    >
      {Object.entries(PASSENGER_SECTIONS).map(([title, names]) => (
        <Fragment key={title}>
          <h3>{title}</h3>
          <div className={styles.fields}>
            {names.map((name) => (
              <Entry key={name} {...{ name, details, field }} />
            ))}
          </div>
        </Fragment>
      ))}
    </ActionDialog>
  );
}
