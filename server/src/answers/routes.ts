import {
  bookingAnswersSchema,
  doneSchema,
  surveyAnswersFromWire,
  surveyAnswersSchema,
} from '@gangway/shared/contract';
import { z } from 'zod';
import { guestOf } from '../http/access';
import type { Api } from '../http/api';
import type { Portal } from '../portal';
import { answerQuestions } from './answer-questions';
import { answerSurvey } from './answer-survey';

export function answerRoutes(api: Api, portal: Portal): void {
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
      await answerQuestions(portal.db, guestOf(request), body, body.question_answers);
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
      await answerSurvey(portal, guestOf(request), body, surveyAnswersFromWire(body));
      return { result: 1, success: true } as const;
    },
  );
}
