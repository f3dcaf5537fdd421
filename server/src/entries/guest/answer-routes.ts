import {
  bookingAnswersSchema,
  doneSchema,
  surveyAnswersFromWire,
  surveyAnswersSchema,
} from '@gangway/shared/contract';
import { z } from 'zod';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import type { Context } from '../../workflows/context';
import { answerQuestions } from '../../workflows/trips/answer-questions';
import { answerSurvey } from '../../workflows/trips/answer-survey';

export function answerRoutes(api: Api, context: Context): void {
  api.post(
    '/v1/guest/booking-answers',
    {
      config: { allow: ['guest'] },
      schema: {
        summary: "Answer the brand's welcome questions (lead only)",
        body: bookingAnswersSchema,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      const { body } = request;
      await answerQuestions(context.db, guestOf(request), body, body.question_answers);
      return { result: 1 } as const;
    },
  );

  api.post(
    '/v2/gv/survey',
    {
      config: { allow: ['guest'] },
      schema: {
        summary: "Answer the brand's survey (lead only)",
        body: surveyAnswersSchema,
        response: { 200: doneSchema.extend({ success: z.literal(true) }) },
      },
    },
    async (request) => {
      const { body } = request;
      await answerSurvey(context, guestOf(request), body, surveyAnswersFromWire(body));
      return { result: 1, success: true } as const;
    },
  );
}
