import { countriesByName } from '@gangway/shared/domain';
import { Field, controlClass } from '@gangway/shared/ui';
import { getCountryCallingCode, isSupportedCountry, type CountryCode } from 'libphonenumber-js/min';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { Entries, PhoneEntryField } from './entries';
import { countryDialled, exampleNumber, withCountry } from './phone-entry';
import styles from './phone-input.module.css';
import { useField } from './use-field';

const countryOptions = countriesByName().map(
  ({ code, name }) =>
    isSupportedCountry(code) && (
      <option key={code} value={code}>
        {`${name} (+${getCountryCallingCode(code)})`}
      </option>
    ),
);

const COUNTRY_LABELS = { phone: 'Dialling code', kinPhone: 'Next of kin dialling code' };

export function PhoneInput(props: { field: PhoneEntryField; autoComplete?: string }): ReactNode {
  const { field, autoComplete = 'off' } = props;
  const about = useField(field, 'number');
  const { field: country } = useController<Entries, `${PhoneEntryField}.country`>({
    name: `${field}.country`,
  });
  const { field: number } = useController<Entries, `${PhoneEntryField}.number`>({
    name: `${field}.number`,
  });

  function chooseCountry(chosen: CountryCode) {
    number.onChange(withCountry({ country: country.value, number: number.value }, chosen));
    country.onChange(chosen);
  }

  function type(typed: string) {
    number.onChange(typed);
    country.onChange(countryDialled(typed, country.value));
  }

  return (
    <Field {...about}>
      {(control) => (
        <div className={styles.phone}>
          <div className={styles.country}>
            <select
              {...country}
              aria-label={COUNTRY_LABELS[field]}
              autoComplete="off"
              onChange={(event) => chooseCountry(event.target.value as CountryCode)}
            >
              {countryOptions}
            </select>
            <span className={controlClass} aria-hidden>
              {country.value} +{getCountryCallingCode(country.value)} <ChevronDown />
            </span>
          </div>
          <input
            {...control}
            {...number}
            type="tel"
            required={!about.isOptional}
            autoComplete={autoComplete}
            placeholder={exampleNumber(country.value)}
            onChange={(event) => type(event.target.value)}
          />
        </div>
      )}
    </Field>
  );
}
