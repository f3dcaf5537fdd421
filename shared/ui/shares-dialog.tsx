import { useState, type ReactNode } from 'react';
import { readAmount, sumMessage, type NewShares } from '../contract';
import {
  apportion,
  formatMoney,
  typedAmount,
  sumOf,
  toMajorUnits,
  type Currency,
  type MinorUnits,
  type Share,
  t,
} from '../domain';
import { Button } from './button';
import { Dialog } from './dialog';
import { TextField } from './field';
import { Notice } from './notice';
import styles from './shares-dialog.module.css';
import { useSubmit } from './use-submit';

interface SharesDialogProps {
  total: MinorUnits;
  currency: Currency;
  shares: (Share & { name: string })[];
  save: (shares: NewShares) => Promise<unknown>;
  describeFailure: (error: unknown) => string;
  onClose: () => void;
}

const isNothing = (text: string) => /^0+([.,]0*)?$/.test(text.trim());

/** For the lead and for the office. A share that is left empty gets an equal part of the rest. */
export function SharesDialog({
  save,
  describeFailure,
  onClose,
  ...props
}: SharesDialogProps): ReactNode {
  // As they were on opening, which is what the server is told was seen.
  const [{ total, currency, shares }] = useState(props);
  const [texts, setTexts] = useState(shares.map(({ amount }) => typedAmount(amount, currency)));
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const readings = texts.map((text) =>
    text.trim() === ''
      ? null
      : isNothing(text)
        ? ({ ok: true, amount: 0 } as const)
        : readAmount(text, currency),
  );
  const typed = readings.map((reading) => (reading?.ok ? reading.amount : 0));
  const rest = apportion(
    Math.max(0, total - sumOf(typed)),
    readings.map((reading) => (reading ? 0 : 1)),
  );
  const amounts = typed.map((amount, at) => (readings[at] ? amount : (rest[at] ?? 0)));
  const problem = sumMessage('shares', amounts, total, currency);
  const major = (amount = 0) => toMajorUnits(amount, currency);

  const submission = useSubmit({
    validate() {
      setWasSubmitted(true);
      return !problem && readings.every((reading) => reading?.ok !== false);
    },
    send: () =>
      save({
        shares: shares.map(({ passengerId }, at) => ({ passengerId, amount: major(amounts[at]) })),
        replaces: shares.map(({ amount }) => major(amount)),
      }),
  });

  return (
    <Dialog title={t('Set the shares')} isBusy={submission.isPending} onClose={onClose}>
      <form
        className={styles.form}
        noValidate
        onChange={submission.clearError}
        onSubmit={submission.onSubmit}
      >
        <p>
          {t('Share out {total}. Leave a share empty to give it an equal part of the rest.', {
            total: formatMoney(total, currency),
          })}
        </p>
        <div className={styles.fields}>
          {shares.map(({ passengerId, name }, at) => (
            <TextField
              key={passengerId}
              label={`${name} (${currency})`}
              inputMode="decimal"
              autoComplete="off"
              value={texts[at]}
              placeholder={typedAmount(amounts[at] ?? 0, currency)}
              error={wasSubmitted && readings[at]?.ok === false ? readings[at].message : undefined}
              onChange={({ target }) =>
                setTexts(texts.map((text, index) => (index === at ? target.value : text)))
              }
            />
          ))}
        </div>
        <Notice tone={problem ? 'warning' : 'success'} role="status">
          {problem ?? t('They add up to {total}.', { total: formatMoney(total, currency) })}
        </Notice>
        {submission.error !== undefined && (
          <Notice tone="danger" role="alert">
            {describeFailure(submission.error)}
          </Notice>
        )}
        <div className={styles.actions}>
          <Button type="submit" isLoading={submission.isPending}>
            {t('Save')}
          </Button>
          <Button look="secondary" onClick={() => setTexts(texts.map(() => ''))}>
            {t('Split equally')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
