import { countriesByName, nationalitiesByName, t } from '@gangway/shared/domain';
import { SelectField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { CountryEntryField, Entries } from './entries';
import { perLanguage } from './per-language';
import { countryAfterMove } from './phone-entry';
import { useField, usePassengerForm } from './use-field';

function option({ code, name }: { code: string; name: string }) {
  return (
    <option key={code} value={code}>
      {name}
    </option>
  );
}

const countryOptions = perLanguage(() => countriesByName().map(option));
const nationalityOptions = perLanguage(() => nationalitiesByName().map(option));

export function CountrySelect(props: {
  field: CountryEntryField;
  autoComplete?: string;
}): ReactNode {
  const { field, autoComplete = 'off' } = props;
  const { register, getValues, setValue } = useFormContext<Entries>();
  const about = useField(field);
  const { noteChange } = usePassengerForm();
  // Controlled, so that the choice stays when another language puts the options in another order.
  const value = useWatch<Entries, CountryEntryField>({ name: field });

  function movePhones() {
    for (const phone of ['phone', 'kinPhone'] as const) {
      const entry = getValues(phone);
      const country = countryAfterMove(entry, getValues('residenceCountry'));
      if (country === entry.country) continue;
      setValue(phone, { ...entry, country });
      noteChange(phone);
    }
  }

  return (
    <SelectField
      {...about}
      {...register(field, field === 'residenceCountry' ? { onChange: movePhones } : {})}
      value={value}
      required={!about.isOptional}
      autoComplete={autoComplete}
    >
      <option value="" disabled={!about.isOptional}>
        {t('Select Country')}
      </option>
      {field === 'nationality' ? nationalityOptions() : countryOptions()}
    </SelectField>
  );
}
