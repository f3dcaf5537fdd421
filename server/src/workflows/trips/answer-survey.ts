import { messages, type WireSurveyAnswers } from '@gangway/shared/contract';
import { answersQuestion, t, type SurveyAnswer } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import type { GuestCaller } from '../../records/accounts/caller';
import { saveSurveyAnswers } from '../../records/bookings/save-booking';
import { requireLedBooking } from '../../records/trips/find-bookings';
import { surveys } from '../../records/catalogue/tables';
import { invalidField, notFound } from '../../foundation/http/refusal';
import type { Context } from '../context';
import { alreadyAnswered } from './already-answered';

export async function answerSurvey(
  { db, now }: Context,
  guest: GuestCaller,
  { bookingId, surveyId, ifUnanswered }: Omit<WireSurveyAnswers, 'answers'>,
  answers: SurveyAnswer[],
): Promise<void> {
  const { brand } = await requireLedBooking(db, guest, bookingId);
  // Not only the current one, which may have changed while the lead was answering.
  const survey = await db.query.surveys.findFirst({
    where: and(eq(surveys.id, surveyId), eq(surveys.brandId, brand.id)),
  });
  if (!survey) throw notFound();

  for (const question of survey.questions) {
    const answer = answers.find(({ questionId }) => questionId === question.id);
    if (!answersQuestion(question, answer?.choices ?? [])) {
      throw invalidField(
        'answers',
        t('Please answer all questions: {question}', { question: question.text }),
      );
    }
  }
  if (answers.length > survey.questions.length) {
    throw invalidField('answers', messages.unknownQuestion);
  }

  const answered = { bookingId, surveyId, answers, answeredAt: now() };
  if (!(await saveSurveyAnswers(db, answered, ifUnanswered))) throw alreadyAnswered();
}
