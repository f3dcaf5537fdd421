import { tables, type Database } from '@gangway/server';
import type { SurveyAnswer } from '@gangway/shared/domain';
import { and, like, ne } from 'drizzle-orm';

const { bookings, surveyAnswers } = tables;

/** What Azure Wake asks a lead, in the form that `gangway import` takes. */
export const AZURE_WAKE_QUESTIONS = {
  questions_intro:
    '<p><strong>Welcome aboard!</strong> Two quick questions help us match your crew with the right skipper.</p>',
  questions: [
    {
      id: 'pace',
      text: 'What kind of week are you hoping for?',
      options: [
        { code: 'quiet', text: 'Quiet bays and long swims' },
        { code: 'lively', text: 'Harbour towns and late nights' },
        { code: 'mixed', text: 'A bit of both' },
      ],
    },
    {
      id: 'helm',
      text: 'Would your crew like to help sail?',
      options: [
        { code: 'yes', text: 'Yes, put us to work' },
        { code: 'sometimes', text: 'Now and then' },
        { code: 'no', text: 'No, we are here to relax' },
      ],
    },
  ],
  survey: {
    description: 'Tell us a little about your trip. It takes less than a minute.',
    questions: [
      {
        text: 'How did you hear about us?',
        options: [
          { text: 'From a friend' },
          { text: 'A web search' },
          { text: 'Social media' },
          { text: 'Somewhere else', open: true },
        ],
      },
      {
        text: 'What are you most looking forward to?',
        multiple: true,
        options: [
          { text: 'Sailing' },
          { text: 'Swimming' },
          { text: 'Food and wine' },
          { text: 'Old towns' },
          { text: 'Something else', open: true },
        ],
      },
    ],
  },
};

/** Answers for every lead of Azure Wake but the one whose booking is `waiting`. */
export async function answerAllBut(tx: Database, waiting: string, now: Date): Promise<void> {
  const [survey] = await tx.query.surveys.findMany();
  if (!survey) throw new Error('The demo catalogue has no survey.');
  const answers: SurveyAnswer[] = survey.questions.map(({ id, options }) => ({
    questionId: id,
    choices: options.slice(0, 1).map((option) => ({ optionId: option.id, text: '' })),
  }));
  const answered = await tx
    .update(bookings)
    .set({ answers: { pace: 'mixed', helm: 'sometimes' } })
    .where(and(like(bookings.reference, 'AZ-%'), ne(bookings.reference, waiting)))
    .returning({ bookingId: bookings.id });
  await tx
    .insert(surveyAnswers)
    .values(answered.map((row) => ({ ...row, surveyId: survey.id, answers, answeredAt: now })));
}
