import type { OfficeBooking } from '@gangway/shared/contract';
import type { SurveyChoice, SurveyQuestion, WelcomeQuestion } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { surveyAnswers, type StoredBooking } from '../../records/bookings/tables';
import { surveys } from '../../records/catalogue/tables';
import type { Database } from '../../foundation/database/database';

type Answers = OfficeBooking['answers'];

/** A question or option that the catalogue has since dropped is named by its code. */
function welcomeAnswers({ answers }: StoredBooking, questions: WelcomeQuestion[]): Answers {
  return Object.entries(answers ?? {}).map(([questionId, chosen]) => {
    const question = questions.find(({ id }) => id === questionId);
    const option = question?.options.find(({ code }) => code === chosen);
    return { question: question?.text ?? questionId, answer: option?.text ?? chosen };
  });
}

function choiceInWords({ options }: SurveyQuestion, { optionId, text }: SurveyChoice): string {
  return [options.find(({ id }) => id === optionId)?.text, text].filter(Boolean).join(': ');
}

/** What the lead has answered to the welcome questions and the survey, in words. */
export async function givenAnswers(
  db: Database,
  booking: StoredBooking,
  questions: WelcomeQuestion[],
): Promise<Answers> {
  const [survey] = await db
    .select({ questions: surveys.questions, answers: surveyAnswers.answers })
    .from(surveyAnswers)
    .innerJoin(surveys, eq(surveys.id, surveyAnswers.surveyId))
    .where(eq(surveyAnswers.bookingId, booking.id));
  const toSurvey = survey?.questions.map((question) => {
    const choices = survey.answers.find(({ questionId }) => questionId === question.id)?.choices;
    const answer = (choices ?? []).map((choice) => choiceInWords(question, choice)).join(', ');
    return { question: question.text, answer };
  });
  return [...welcomeAnswers(booking, questions), ...(toSurvey ?? [])];
}
