import clsx from 'clsx';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { t } from '../domain';
import styles from './field.module.css';

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  /** Says "optional" beside the label. */
  isOptional?: boolean;
  className?: string;
}

function useDescription({ hint, error }: FieldProps) {
  const id = useId();
  const ids = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean);
  const description = (
    <>
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} className={styles.error}>
          {error}
        </p>
      )}
    </>
  );
  return { id, describedBy: ids.join(' ') || undefined, description };
}

// Outside the label, which keeps the control's name short; `required` tells a screen reader.
const OptionalMark = () => (
  <span className={styles.optional} aria-hidden>
    {t('optional')}
  </span>
);

/** For a control that shares its label with others, such as one part of a date. */
export const controlClass: string | undefined = styles.control;

export interface ControlProps {
  id: string;
  className: string | undefined;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

/** Ties a label, a hint and an error to whatever control `children` renders. */
export function Field(
  props: FieldProps & { children: (control: ControlProps) => ReactNode },
): ReactNode {
  const { id, describedBy, description } = useDescription(props);
  return (
    <div className={clsx(styles.field, props.className)}>
      <div className={styles.caption}>
        <label htmlFor={id}>{props.label}</label>
        {props.isOptional && <OptionalMark />}
      </div>
      {props.children({
        id,
        className: styles.control,
        'aria-describedby': describedBy,
        'aria-invalid': props.error ? true : undefined,
      })}
      {description}
    </div>
  );
}

/** One question that several controls answer: radio buttons, or the parts of a date. */
export function FieldGroup(props: FieldProps & { children: ReactNode }): ReactNode {
  const { describedBy, description } = useDescription(props);
  return (
    <fieldset
      className={clsx(styles.field, props.className)}
      aria-describedby={describedBy}
      data-invalid={props.error ? '' : undefined}
    >
      <legend className={styles.caption}>
        {props.label}
        {props.isOptional && <OptionalMark />}
      </legend>
      <div className={styles.group}>{props.children}</div>
      {description}
    </fieldset>
  );
}

export function TextField(props: FieldProps & ComponentProps<'input'>): ReactNode {
  const { label, hint, error, isOptional, className, ...input } = props;
  return (
    <Field {...{ label, hint, error, isOptional, className }}>
      {(control) => <input {...control} {...input} />}
    </Field>
  );
}

export function SelectField(props: FieldProps & ComponentProps<'select'>): ReactNode {
  const { label, hint, error, isOptional, className, ...select } = props;
  return (
    <Field {...{ label, hint, error, isOptional, className }}>
      {(control) => <select {...control} {...select} />}
    </Field>
  );
}

/** A radio button or a checkbox, for use in a `FieldGroup`. */
export function Choice({
  label,
  ...input
}: ComponentProps<'input'> & { label: string; type: 'radio' | 'checkbox' }): ReactNode {
  return (
    <label className={styles.choice}>
      <input {...input} />
      {label}
    </label>
  );
}
