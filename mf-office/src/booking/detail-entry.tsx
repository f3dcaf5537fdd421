import type { OfficeBooking, OfficePassenger } from '@gangway/shared/contract';
import {
  DIETS,
  DOCUMENT_LABELS,
  SEX_LABELS,
  countriesByName,
  fieldLabel,
  nationalitiesByName,
  type DocumentType,
  type PassengerDetails,
  type PassengerField,
} from '@gangway/shared/domain';
import { Choice, FieldGroup, SelectField, TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { textIn } from '../common/entries';
import type { OfficeForm } from '../common/use-office-form';
import styles from './booking.module.css';
import { guardianOptions } from './guardians';

type Option = [value: string, text: string];

const NOT_GIVEN: Option = ['', 'Not given'];

const byCode = (list: { code: string; name: string }[]) => [
  NOT_GIVEN,
  ...list.map(({ code, name }): Option => [code, name]),
];

const countries = () => byCode(countriesByName());

const OPTIONS: Partial<
  Record<PassengerField, (booking: OfficeBooking, place: OfficePassenger) => Option[]>
> = {
  sex: () => [NOT_GIVEN, ...Object.entries(SEX_LABELS)],
  nationality: () => byCode(nationalitiesByName()),
  residenceCountry: countries,
  passportCountry: countries,
  documentType: () => Object.entries(DOCUMENT_LABELS),
  guardianId: (booking, place) => [
    ['', 'The lead, if an adult'],
    ...guardianOptions(booking, place),
  ],
  hasSailedBefore: () => [NOT_GIVEN, ['true', 'Yes'], ['false', 'No']],
};

const INPUT_TYPES: Partial<Record<PassengerField, string>> = {
  dateOfBirth: 'date',
  passportExpiry: 'date',
  email: 'email',
  kinEmail: 'email',
  phone: 'tel',
  kinPhone: 'tel',
};

const CHECKBOXES: Partial<Record<PassengerField, string>> = {
  singleName: 'One name only, kept as the family name',
  contactViaLead: 'Reached through the lead',
};

function valueIn(entries: FormData, name: PassengerField) {
  if (name === 'diets') return entries.getAll(name);
  if (name in CHECKBOXES) return entries.has(name);
  const text = textIn(entries, name);
  if (!text) return null;
  if (name === 'guardianId') return Number(text);
  return name === 'hasSailedBefore' ? text === 'true' : text;
}

export function detailsIn(entries: FormData, names: PassengerField[]): Partial<PassengerDetails> {
  return Object.fromEntries(names.map((name) => [name, valueIn(entries, name)]));
}

interface DetailEntryProps extends Pick<OfficeForm, 'field'> {
  name: PassengerField;
  booking: OfficeBooking;
  place: OfficePassenger;
  /** As the form has it now, since it names the document's fields. */
  documentType: DocumentType | undefined;
  onDocumentType: (type: DocumentType) => void;
}

/** The control for one of a passenger's details. `detailsIn` reads it back. */
export function DetailEntry(props: DetailEntryProps): ReactNode {
  const { name, booking, place, field } = props;
  const { details } = place;
  const label = fieldLabel(name, props.documentType);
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
  const statement = CHECKBOXES[name];
  if (statement) {
    return (
      <div className={styles.wide}>
        <Choice
          type="checkbox"
          name={name}
          label={statement}
          defaultChecked={details[name] === true}
        />
      </div>
    );
  }
  const control = { ...field(name), label, defaultValue: String(details[name] ?? '') };
  const options = OPTIONS[name]?.(booking, place);
  if (options) {
    return (
      <SelectField
        {...control}
        onChange={({ target }) => {
          if (name === 'documentType') props.onDocumentType(target.value as DocumentType);
        }}
      >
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
