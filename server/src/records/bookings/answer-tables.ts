import type { SurveyAnswer } from '@gangway/shared/domain';
import { integer, jsonb, pgTable } from 'drizzle-orm/pg-core';
import { bookings } from './tables';
import { surveys } from '../catalogue/tables';
import { instant } from '../../foundation/database/columns';

/** One for each booking: a lead who has answered is not stopped again when the survey changes. */
export const surveyAnswers = pgTable('survey_answers', {
  bookingId: integer()
    .primaryKey()
    .references(() => bookings.id),
  surveyId: integer()
    .notNull()
    .references(() => surveys.id),
  answers: jsonb().$type<SurveyAnswer[]>().notNull(),
  answeredAt: instant().notNull(),
});
