import {
  answerQuestionsCall,
  answerSurveyCall,
  surveyAnswersFromWire,
} from '@gangway/shared/contract';
import { DONE, serve } from '../../foundation/http/serve';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { answerQuestions } from '../../workflows/trips/answer-questions';
import { answerSurvey } from '../../workflows/trips/answer-survey';

export function questionRoutes(api: Api, context: Context): void {
  serve(api, answerQuestionsCall, async (request) => {
    const { body } = request;
    await answerQuestions(context.db, guestOf(request), body, body.question_answers);
    return DONE;
  });

  serve(api, answerSurveyCall, async (request) => {
    const { body } = request;
    await answerSurvey(context, guestOf(request), body, surveyAnswersFromWire(body));
    return { result: 1, success: true } as const;
  });
}
