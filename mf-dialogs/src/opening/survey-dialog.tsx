import { surveyAnswersToWire } from '@gangway/shared/contract';
import { t, type Survey } from '@gangway/shared/domain';
import { useDialog, useSummary } from '@gangway/shared/platform';
import { useState, type ReactNode } from 'react';
import { Aside } from '../form/aside';
import { useDialogForm } from '../form/use-dialog-form';
import { RequiredDialog } from './required-dialog';
import { sendAnswers } from './send-answers';
import { blankEntry, surveySchema, toAnswer } from './survey-entries';
import { SurveyItem } from './survey-item';

function SurveyForm({ bookingId, survey }: { bookingId: number; survey: Survey }) {
  const { close } = useDialog();
  const { description, questions } = survey;
  const form = useDialogForm({
    schema: surveySchema(questions),
    defaults: { entries: questions.map(blankEntry) },
    async send({ entries }) {
      const answers = questions.map((question, index) => toAnswer(question, entries[index]));
      await sendAnswers('survey', surveyAnswersToWire(bookingId, survey, answers));
      close();
    },
  });

  const intro = description && <Aside>{description}</Aside>;
  return (
    <RequiredDialog title={t('Guest survey')} intro={intro} form={form}>
      {questions.map((question, index) => (
        <SurveyItem key={question.id} {...{ question, index, form }} />
      ))}
    </RequiredDialog>
  );
}

export default function SurveyDialog(): ReactNode {
  // As it was on opening, so that a reload cannot move a question from under its answer.
  const [{ booking, survey }] = useState(useSummary());
  return survey && <SurveyForm bookingId={booking.id} survey={survey} />;
}
