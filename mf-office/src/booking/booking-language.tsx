import { LANGUAGES, LANGUAGE_CODES, languageAmong, type Language } from '@gangway/shared/domain';
import { SelectField } from '@gangway/shared/ui';
import type { ComponentProps, ReactNode } from 'react';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { useOfficeForm } from '../common/use-office-form';
import { changeBooking } from './change-booking';
import type { BookingDialogProps } from './props';

export function describeLanguage(code?: string | null): string {
  const language = languageAmong([code]);
  return language ? LANGUAGES[language] : "That of each guest's browser";
}

export function languageIn(entries: FormData): Language | undefined {
  return languageAmong([textIn(entries, 'language')]);
}

export function LanguageField(
  props: Omit<ComponentProps<typeof SelectField>, 'label' | 'children'>,
): ReactNode {
  return (
    <SelectField {...props} label="Language" hint="A guest can choose another">
      {['', ...LANGUAGE_CODES].map((code) => (
        <option key={code} value={code}>
          {describeLanguage(code)}
        </option>
      ))}
    </SelectField>
  );
}

export function LanguageDialog({ booking, onClose, onDone }: BookingDialogProps): ReactNode {
  const form = useOfficeForm(async (entries) => {
    await changeBooking(booking.reference, { language: languageIn(entries) ?? null });
    onDone('The language is saved');
  });
  return (
    <FormDialog title="Change the language" submitLabel="Save" form={form} onClose={onClose}>
      <p>
        Its guests&rsquo; pages and mail are in this language, unless they have one of their own.
      </p>
      <LanguageField {...form.field('language')} defaultValue={booking.language ?? ''} />
    </FormDialog>
  );
}
