import {
  fullName,
  inLanguage,
  namesakesOf,
  t,
  tn,
  type Extra,
  type SeatHolder,
} from '@gangway/shared/domain';
import { Choice, FieldGroup } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import styles from './repeated-names.module.css';

interface RepeatedNamesProps {
  extra: Extra;
  people: readonly SeatHolder[];
  showsErrors: boolean;
}

function repeatsIn(people: readonly SeatHolder[], { purchases }: Extra): string[] {
  const repeats = people.flatMap((person, index) => {
    const [seat, ...more] = namesakesOf(person, purchases);
    const [earlier] = namesakesOf(person, people.slice(0, index));
    return [
      seat &&
        tn(more.length + 1, '{name} already has a seat.', '{name} already has {count} seats.', {
          name: fullName(seat),
        }),
      earlier && t('{name} is on this order more than once.', { name: fullName(earlier) }),
    ].flatMap((repeat) => repeat ?? []);
  });
  return [...new Set(repeats)];
}

function Question({ text, showsErrors }: { text: string; showsErrors: boolean }) {
  const [isConfirmed, setIsConfirmed] = useState(false);
  return (
    <div className={styles.question} aria-live="polite">
      <FieldGroup
        label={`${text} ${t('Is this for someone else with the same name?')}`}
        error={
          showsErrors && !isConfirmed ? t('Please confirm this, or change the names.') : undefined
        }
      >
        <Choice
          type="checkbox"
          label={t('Yes, book another seat')}
          required
          checked={isConfirmed}
          onChange={() => setIsConfirmed(!isConfirmed)}
        />
      </FieldGroup>
    </div>
  );
}

/** Holds an order back until the guest has confirmed any name that would get a second seat. */
export function RepeatedNames({ extra, people, showsErrors }: RepeatedNamesProps): ReactNode {
  const ask = () => repeatsIn(people, extra).join(' ');
  // The key takes a yes back when the question changes, but not when its language does.
  const key = inLanguage('en', ask);
  return key && <Question key={key} text={ask()} showsErrors={showsErrors} />;
}
