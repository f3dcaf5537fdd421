import { listActivityKindsCall } from '@gangway/shared/contract';
import { isInBookingYears } from '@gangway/shared/domain';
import { SelectField, TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { SearchBox } from '../bookings/search-box';
import { Columns } from '../common/form';
import { useOfficeQuery } from '../common/queries';
import { useSearchParams } from '../common/use-search-params';

export function ActivityFilters(): ReactNode {
  const [params, change] = useSearchParams();
  const kinds = useOfficeQuery(listActivityKindsCall).data ?? [];
  const filter = (name: string, value: string) => change({ [name]: value, after: null });
  // Not controlled, since a date has no value while it is half typed.
  const day = (name: string, label: string) => (
    <TextField
      label={label}
      type="date"
      defaultValue={params.get(name) ?? ''}
      onChange={({ target }) => filter(name, isInBookingYears(target.value) ? target.value : '')}
    />
  );
  return (
    <Columns>
      <SearchBox
        label="Who"
        placeholder="Email or token"
        words={params.get('actor') ?? ''}
        onSearch={(words) => filter('actor', words)}
      />
      <SelectField
        label="What"
        value={params.get('action') ?? ''}
        onChange={({ target }) => filter('action', target.value)}
      >
        <option value="">Anything</option>
        {kinds.map(({ action, summary }) => (
          <option key={action} value={action}>
            {summary}
          </option>
        ))}
      </SelectField>
      {day('from', 'From')}
      {day('to', 'To')}
    </Columns>
  );
}
