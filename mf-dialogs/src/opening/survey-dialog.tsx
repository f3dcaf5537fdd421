import { surveyAnswersToWire } from '@gangway/shared/contract';
import { t, type Survey } from '@gangway/shared/domain';
import { useDialog, useSummary } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { Aside } from '../form/aside';
import { useDialogForm } from '../form/use-dialog-form';
import { RequiredDialog } from './required-dialog';
import { sendAnswers } from './send-answers';
import { blankEntry, surveySchema, toAnswer } from './survey-entries';
import { SurveyItem } from './survey-item';
import { useSteady } from './use-steady';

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
  const { booking, survey } = useSteady(useSummary(), (summary) => [
    summary.booking.id,
    summary.survey?.questions.map(({ id, allowsMany, options }) => [
      id,
      allowsMany,
      options.map((option) => [option.id, option.isOpen]),
    ]),
  ]);
  return survey && <SurveyForm bookingId={booking.id} survey={survey} />;
}
