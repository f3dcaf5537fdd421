import { currentLanguage, daysOfferedIn, phrases } from '@gangway/shared/domain';
import { FieldGroup, controlClass } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import styles from './date-selects.module.css';
import type { DateEntryField, Entries } from './entries';
import { perLanguage } from './per-language';
import { useField } from './use-field';

const PARTS = phrases({ day: 'Day', month: 'Month', year: 'Year' });

const months = perLanguage(() => {
  const name = new Intl.DateTimeFormat(currentLanguage(), { month: 'long' });
  return Array.from({ length: 12 }, (_, index) => name.format(new Date(2000, index)));
});

const daysIn = (month: string) => (month ? daysOfferedIn(Number(month)) : 31);

function numberedOption(label: string | number, index: number) {
  return (
    <option key={index} value={String(index + 1).padStart(2, '0')}>
      {label}
    </option>
  );
}

interface DateSelectsProps {
  field: DateEntryField;
  years: number[];
  /** Completed with `-day`, `-month` and `-year`. */
  autoComplete?: 'bday';
}

export function DateSelects({ field, years, autoComplete }: DateSelectsProps): ReactNode {
  const { trigger } = useFormContext<Entries>();
  const about = useField(field, 'day');
  const { field: day } = useController<Entries, `${DateEntryField}.day`>({ name: `${field}.day` });
  const { field: month } = useController<Entries, `${DateEntryField}.month`>({
    name: `${field}.month`,
  });
  const { field: year } = useController<Entries, `${DateEntryField}.year`>({
    name: `${field}.year`,
  });
  const days = Array.from({ length: daysIn(month.value) }, (_, index) => index + 1);
  const isYearListed = !year.value || years.includes(Number(year.value));

  function chooseMonth(chosen: string) {
    month.onChange(chosen);
    if (Number(day.value) <= daysIn(chosen)) return;
    day.onChange('');
    // It is the form that took the day away, so it says so without waiting to be left.
    void trigger(field);
  }

  const select = (part: keyof typeof PARTS) => ({
    className: controlClass,
    'aria-label': PARTS[part],
    'aria-invalid': about.error ? true : undefined,
    required: !about.isOptional,
    autoComplete: autoComplete ? `${autoComplete}-${part}` : 'off',
  });

  return (
    <FieldGroup {...about}>
      <div className={styles.parts}>
        <select {...select('day')} {...day}>
          <option value="">{PARTS.day}</option>
          {days.map(numberedOption)}
        </select>
        <select
          {...select('month')}
          {...month}
          onChange={(event) => chooseMonth(event.target.value)}
        >
          <option value="">{PARTS.month}</option>
          {months().map(numberedOption)}
        </select>
        <select {...select('year')} {...year}>
          <option value="">{PARTS.year}</option>
          {!isYearListed && <option>{year.value}</option>}
          {years.map((listed) => (
            <option key={listed}>{listed}</option>
          ))}
        </select>
      </div>
    </FieldGroup>
  );
}
