import { phrases } from '../../domain';

export const questionMessages = /* @__PURE__ */ phrases({
  friendsUpdated: 'Friends booking reference successfully updated',
  answerAllQuestions: 'Please answer all questions',
  questionsUnanswered: 'You should answer all the questions to proceed',
  questionsAnswered: 'Questions successfully answered',
  surveyAnswered: 'Thank you for answering our survey',
  unknownQuestion: 'An answer is for a question that was not asked, or was given twice',
} as const);
