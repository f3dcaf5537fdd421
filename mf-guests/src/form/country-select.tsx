import { countriesByName } from '@gangway/shared/domain';
import { SelectField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import type { CountryEntryField, Entries } from './entries';
import { useField } from './use-field';

const countryOptions = countriesByName().map(({ code, name }) => (
  <option key={code} value={code}>
    {name}
  </option>
));

export function CountrySelect(props: {
  field: CountryEntryField;
  autoComplete?: string;
}): ReactNode {
  const { field, autoComplete = 'off' } = props;
  const { register } = useFormContext<Entries>();
  const about = useField(field);
  return (
    <SelectField
      {...about}
      {...register(field)}
      required={!about.isOptional}
      autoComplete={autoComplete}
    >
      <option value="" disabled={!about.isOptional}>
        Select Country
      </option>
      {countryOptions}
    </SelectField>
  );
}
