import { phrase, t, type PassengerField } from '@gangway/shared/domain';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './steps.module.css';

/** What the port needs comes first. The last step has nothing that is required. */
export const STEPS: { name: string; fields: PassengerField[] }[] = [
  {
    name: phrase('step|Details'),
    fields: ['firstName', 'lastName', 'sex', 'dateOfBirth', 'birthCity', 'residenceCountry'],
  },
  { name: phrase('step|Passport'), fields: ['nationality', 'passportNumber'] },
  { name: phrase('step|Contact'), fields: ['email', 'phone'] },
  { name: phrase('step|Optional'), fields: [] },
];

export function firstOpenStep(missing: PassengerField[]): number {
  return Math.max(
    0,
    STEPS.findIndex(({ fields }) => fields.some((field) => missing.includes(field))),
  );
}

interface ProgressProps {
  current: number;
  missing: PassengerField[];
  onChoose: (step: number) => void;
}

export function StepProgress({ current, missing, onChoose }: ProgressProps): ReactNode {
  return (
    <ol className={styles.progress} aria-label={t('Steps')}>
      {STEPS.map(({ name, fields }, step) => {
        const isDone = fields.length > 0 && !fields.some((field) => missing.includes(field));
        return (
          <li key={name}>
            <button
              type="button"
              aria-current={step === current ? 'step' : undefined}
              data-done={isDone || undefined}
              onClick={() => onChoose(step)}
            >
              <span className={styles.mark}>
                {isDone ? <Check role="img" aria-label={t('Done:')} /> : step + 1}
              </span>{' '}
              {t(name)}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

/** A phone shows one at a time. The others stay in the form, so that nothing typed in them is lost. */
export function Step({
  step,
  current,
  children,
}: {
  step: number;
  current: number;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      className={styles.step}
      data-step={step}
      data-current={step === current || undefined}
      tabIndex={-1}
    >
      {children}
    </div>
  );
}
