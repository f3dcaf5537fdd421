import { messages, type Signature, type TermsPlace } from '@gangway/shared/contract';
import { retell, t } from '@gangway/shared/domain';
import { ApiError, describeFailure } from '@gangway/shared/platform';
import { Button, Notice, TextField, useSubmit } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import styles from './terms.module.css';

export type Accept = (signature: Signature) => Promise<void>;

export function SignatureForm({
  place,
  termsId,
  accept,
}: {
  place: TermsPlace;
  termsId: number;
  accept: Accept;
}): ReactNode {
  const { passengerId, tenure, way } = place;
  const [name, setName] = useState('');
  const [isBlank, setIsBlank] = useState(false);
  const { onSubmit, isPending, error } = useSubmit({
    validate() {
      setIsBlank(!name.trim());
      return Boolean(name.trim());
    },
    send: () => accept({ passengerId, tenure, termsId, name }),
  });
  const ofName =
    error instanceof ApiError && error.details.find(({ field }) => field === 'name')?.text;

  return (
    <form className={styles.form} noValidate onSubmit={onSubmit}>
      <TextField
        label={
          way === 'guardian'
            ? t('Your full name, as the guardian of {name}', { name: place.name })
            : t('Your full name')
        }
        hint={t('Typing it counts as your signature.')}
        autoComplete="off"
        autoCapitalize="words"
        spellCheck={false}
        required
        value={name}
        error={isBlank ? messages.required : ofName ? retell(ofName) : undefined}
        onChange={(event) => setName(event.target.value)}
      />
      {error !== undefined && !ofName && (
        <Notice tone="danger" role="alert">
          {describeFailure(error)}
        </Notice>
      )}
      <Button type="submit" isLoading={isPending}>
        {way === 'guardian' ? t('Accept for {name}', { name: place.name }) : t('I accept')}
      </Button>
    </form>
  );
}
