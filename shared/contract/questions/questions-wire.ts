import type { Survey, SurveyAnswer } from '../../domain';
import type { WireBookingAnswers, WireSurveyAnswers } from './schemas';

export function welcomeAnswersToWire(
  bookingId: number,
  answers: Record<string, string>,
): WireBookingAnswers {
  return { bookingId, question_answers: answers };
}

export function surveyAnswersToWire(
  bookingId: number,
  survey: Survey,
  answers: readonly SurveyAnswer[],
): WireSurveyAnswers {
  return {
    bookingId,
    surveyId: survey.id,
    answers: answers.map(({ questionId, choices }) => {
      const picked = choices.map(({ optionId, text }) => ({ id: optionId, answerText: text }));
      return survey.questions.find(({ id }) => id === questionId)?.allowsMany
        ? { questionId, multipleOptionAnswer: picked }
        : { questionId, optionId: picked[0]?.id, answerText: picked[0]?.answerText };
    }),
  };
}

export function surveyAnswersFromWire({ answers }: WireSurveyAnswers): SurveyAnswer[] {
  return answers.map(({ questionId, optionId, answerText, multipleOptionAnswer: many }) => {
    const single = optionId ? [{ id: optionId, answerText }] : [];
    const picked = many?.length ? many : single;
    return {
      questionId,
      choices: picked.map((option) => ({ optionId: option.id, text: option.answerText ?? '' })),
    };
  });
}
