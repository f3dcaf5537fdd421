import { countriesByName, phrases, t } from '@gangway/shared/domain';
import { Button, Field, controlClass } from '@gangway/shared/ui';
import { getCountryCallingCode, isSupportedCountry, type CountryCode } from 'libphonenumber-js/min';
import { Check, ChevronDown } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import type { Entries, PhoneEntryField } from './entries';
import { perLanguage } from './per-language';
import { countryShown, exampleNumber, needsChecking, typedOver, withCountry } from './phone-entry';
import styles from './phone-input.module.css';
import { useField, usePassengerForm } from './use-field';

const countryOptions = perLanguage(() =>
  countriesByName().map(
    ({ code, name }) =>
      isSupportedCountry(code) && (
        <option key={code} value={code}>
          {`${name} (+${getCountryCallingCode(code)})`}
        </option>
      ),
  ),
);

const COUNTRY_LABELS = phrases({ phone: 'Dialling code', kinPhone: 'Next of kin dialling code' });

export function PhoneInput(props: { field: PhoneEntryField; autoComplete?: string }): ReactNode {
  const { field, autoComplete = 'off' } = props;
  const about = useField(field);
  const { noteChange } = usePassengerForm();
  const { field: control } = useController<Entries, PhoneEntryField>({ name: field });
  const residence = useWatch<Entries, 'residenceCountry'>({ name: 'residenceCountry' });
  const input = useRef<HTMLInputElement>(null);
  const entry = control.value;
  const country = countryShown(entry, residence);

  function chooseCountry(chosen: CountryCode) {
    const number = withCountry(entry, chosen);
    control.onChange({ country: chosen, number, isChosen: true, isChecked: false });
  }

  function confirmNumber() {
    control.onChange({ ...entry, isChecked: true });
    noteChange(field);
    // The button goes with the message.
    input.current?.focus();
  }

  return (
    <div>
      <Field {...about}>
        {(described) => (
          <div className={styles.phone}>
            <div className={styles.country}>
              <select
                name={`${field}.country`}
                value={country}
                aria-label={COUNTRY_LABELS[field]}
                autoComplete="off"
                onChange={(event) => chooseCountry(event.target.value as CountryCode)}
              >
                {countryOptions()}
              </select>
              <span className={controlClass} aria-hidden>
                {country} +{getCountryCallingCode(country)} <ChevronDown />
              </span>
            </div>
            <input
              {...described}
              ref={input}
              name={`${field}.number`}
              value={entry.number}
              type="tel"
              required={!about.isOptional}
              autoComplete={autoComplete}
              placeholder={exampleNumber(country)}
              onChange={(event) =>
                control.onChange(typedOver(entry, event.target.value, residence))
              }
            />
          </div>
        )}
      </Field>
      {about.error && needsChecking(entry) && (
        <Button look="plain" onClick={confirmNumber}>
          <Check /> {t('It is the whole number')}
        </Button>
      )}
    </div>
  );
}
