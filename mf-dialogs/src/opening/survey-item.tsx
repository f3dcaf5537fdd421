import { t, type SurveyQuestion } from '@gangway/shared/domain';
import { Choice, FieldGroup, SelectField, TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { DialogForm } from '../form/use-dialog-form';
import { pickedOptions, type SurveyEntries } from './survey-entries';
import styles from './survey-item.module.css';

interface SurveyItemProps {
  question: SurveyQuestion;
  index: number;
  form: DialogForm<SurveyEntries>;
}

export function SurveyItem({ question, index, form }: SurveyItemProps): ReactNode {
  const { control, register, formState, trigger } = form.fields;
  const entry = useWatch({ control, name: `entries.${index}` });
  const name = `entries.${index}.picked` as const;
  // Unpicking an open option takes its message away with its field.
  const onChange = () => formState.isSubmitted && void trigger(`entries.${index}`);
  const picker = register(name, { onChange });
  const error = form.errorOf(name);

  return (
    <div className={styles.item}>
      {question.allowsMany ? (
        <FieldGroup label={question.text} hint={t('Choose all that apply')} error={error}>
          {question.options.map(({ id, text }) => (
            <Choice key={id} type="checkbox" label={text} value={id} {...picker} />
          ))}
        </FieldGroup>
      ) : (
        <SelectField label={question.text} error={error} required {...picker}>
          <option value="">{t('Select an answer')}</option>
          {question.options.map(({ id, text }) => (
            <option key={id} value={id}>
              {text}
            </option>
          ))}
        </SelectField>
      )}
      {pickedOptions(question, entry)
        .filter(({ isOpen }) => isOpen)
        .map(({ id, text, at }) => (
          <TextField
            key={id}
            className={styles.open}
            label={t('{answer} (please state)', { answer: text })}
            autoComplete="off"
            {...form.bind(`entries.${index}.texts.${at}`)}
          />
        ))}
    </div>
  );
}
