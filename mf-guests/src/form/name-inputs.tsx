import { t } from '@gangway/shared/domain';
import { useRef, type ChangeEvent, type ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { Tick } from './choices';
import type { Entries } from './entries';
import { PROPER_NAME, TextInput } from './text-inputs';
import { usePassengerForm } from './use-field';

const NAME_FIELDS = ['firstName', 'middleNames', 'lastName'] as const;
/** A letter of another script. Apostrophes such as the ʻokina belong to none. */
const NOT_LATIN = /(?![\p{sc=Latin}\p{sc=Common}])\p{L}/u;

export function NameInputs({ offersAutofill }: { offersAutofill: boolean }): ReactNode {
  const { getValues, setValue } = useFormContext<Entries>();
  const { details, noteChange } = usePassengerForm();
  const own = (autoComplete: string) => offersAutofill && { autoComplete };
  const askForLatin = (field: (typeof NAME_FIELDS)[number]) =>
    NOT_LATIN.test(details[field] ?? '') &&
    t('The port needs this in Latin letters, as printed in the travel document.');
  // So that a tick made by mistake costs nothing.
  const beforeTick = useRef<string[]>([]);

  function show(names: string[]) {
    NAME_FIELDS.forEach((field, index) => {
      setValue(field, names[index] ?? '');
      noteChange(field);
    });
  }

  function toggle({ target }: ChangeEvent<HTMLInputElement>) {
    const [first, middle, last] = getValues(NAME_FIELDS);
    if (target.checked) {
      beforeTick.current = [first, middle, last];
      show(['', '', last.trim() || first]);
    } else {
      const [oldFirst = '', oldMiddle = '', oldLast = ''] = beforeTick.current;
      show([oldFirst, oldMiddle, last === oldFirst ? oldLast : last]);
    }
  }

  return (
    <>
      {!details.singleName && (
        <>
          <TextInput
            field="firstName"
            hint={askForLatin('firstName')}
            {...PROPER_NAME}
            {...own('given-name')}
          />
          <TextInput
            field="middleNames"
            hint={askForLatin('middleNames')}
            {...PROPER_NAME}
            {...own('additional-name')}
          />
        </>
      )}
      <TextInput
        field="lastName"
        hint={askForLatin('lastName') || (details.singleName && t('The one name goes here.'))}
        {...PROPER_NAME}
        {...own('family-name')}
      />
      <Tick field="singleName" onChange={toggle} />
    </>
  );
}
