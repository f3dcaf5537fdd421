import { welcomeAnswersToWire } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { useDialog, useSummary } from '@gangway/shared/platform';
import { SelectField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { isFilled } from '../form/rules';
import { useDialogForm } from '../form/use-dialog-form';
import styles from './questions-dialog.module.css';
import { RequiredDialog } from './required-dialog';
import { sendAnswers } from './send-answers';
import { useSteady } from './use-steady';

// By position, because a question's id may hold a dot, which the form would read as a path.
const schema = z.object({ codes: z.array(z.string().check(isFilled)) });

export default function QuestionsDialog(): ReactNode {
  const { close } = useDialog();
  const { id: bookingId, brand } = useSteady(useSummary().booking, (booking) => [
    booking.id,
    booking.brand.questions.map(({ id, options }) => [id, options.map(({ code }) => code)]),
  ]);
  const { questions, questionsIntroHtml } = brand;
  const form = useDialogForm({
    schema,
    defaults: { codes: questions.map(() => '') },
    async send({ codes }) {
      const answers = Object.fromEntries(questions.map(({ id }, at) => [id, codes[at] ?? '']));
      await sendAnswers('questions', welcomeAnswersToWire(bookingId, answers));
      close();
    },
  });

  // The server sanitises the operator's HTML when the catalogue is imported.
  const intro = questionsIntroHtml && (
    <div className={styles.intro} dangerouslySetInnerHTML={{ __html: questionsIntroHtml }} />
  );
  return (
    <RequiredDialog title={t('Welcome questions')} intro={intro} form={form}>
      {questions.map(({ id, text, options }, at) => (
        <SelectField key={id} label={text} {...form.bind(`codes.${at}`)}>
          <option value="">{t('Select an answer')}</option>
          {options.map((option) => (
            <option key={option.code} value={option.code}>
              {option.text}
            </option>
          ))}
        </SelectField>
      ))}
    </RequiredDialog>
  );
}
