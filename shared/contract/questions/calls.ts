import type { Call } from '../call';

export const answerQuestionsCall = {
  method: 'POST',
  path: '/v1/guest/booking-answers',
  allow: ['guest'],
  summary: "Answer the brand's welcome questions (lead only)",
  schemas: (s) => ({ body: s.bookingAnswersSchema, response: s.doneSchema }),
} as const satisfies Call;

export const answerSurveyCall = {
  method: 'POST',
  path: '/v2/gv/survey',
  allow: ['guest'],
  summary: "Answer the brand's survey (lead only)",
  schemas: (s) => ({ body: s.surveyAnswersSchema, response: s.succeededSchema }),
} as const satisfies Call;
