import { countriesByName, nationalitiesByName } from '@gangway/shared/domain';
import { SelectField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import type { CountryEntryField, Entries } from './entries';
import { countryAfterMove } from './phone-entry';
import { useField, usePassengerForm } from './use-field';

function option({ code, name }: { code: string; name: string }) {
  return (
    <option key={code} value={code}>
      {name}
    </option>
  );
}

const countryOptions = countriesByName().map(option);
const nationalityOptions = nationalitiesByName().map(option);

export function CountrySelect(props: {
  field: CountryEntryField;
  autoComplete?: string;
}): ReactNode {
  const { field, autoComplete = 'off' } = props;
  const { register, getValues, setValue } = useFormContext<Entries>();
  const about = useField(field);
  const { noteChange } = usePassengerForm();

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
      required={!about.isOptional}
      autoComplete={autoComplete}
    >
      <option value="" disabled={!about.isOptional}>
        Select Country
      </option>
      {field === 'nationality' ? nationalityOptions : countryOptions}
    </SelectField>
  );
}
