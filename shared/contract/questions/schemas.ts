import { z } from 'zod';
import { idField, textField } from '../fields';

const ifUnanswered = z
  .boolean()
  .optional()
  .describe('If true, other answers that are stored already stay, and the call gets a 409');

export const bookingAnswersSchema = z.object({
  bookingId: idField,
  /** The chosen option's code, by the question's id. */
  question_answers: z.record(z.string(), z.string()),
  ifUnanswered,
});

const answerText = textField.nullish();

export const surveyAnswersSchema = z.object({
  bookingId: idField,
  surveyId: idField,
  answers: z.array(
    z.object({
      questionId: idField,
      optionId: idField.nullish(),
      answerText,
      multipleOptionAnswer: z.array(z.object({ id: idField, answerText })).nullish(),
    }),
  ),
  ifUnanswered,
});

export type WireBookingAnswers = z.infer<typeof bookingAnswersSchema>;
export type WireSurveyAnswers = z.infer<typeof surveyAnswersSchema>;
