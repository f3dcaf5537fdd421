import { messages } from '@gangway/shared/contract';
import { offersAnswer } from '@gangway/shared/domain';
import type { GuestCaller } from '../auth/caller';
import { hasId, requireLedBooking } from '../bookings/find-bookings';
import { bookings } from '../bookings/tables';
import type { Database } from '../db/database';
import { invalidField } from '../http/refusal';

export async function answerQuestions(
  db: Database,
  guest: GuestCaller,
  bookingId: number,
  answers: Record<string, string>,
): Promise<void> {
  const { questions } = (await requireLedBooking(db, guest, bookingId)).brand;
  if (!questions.every((question) => offersAnswer(question, answers[question.id]))) {
    throw invalidField('question_answers', messages.answerAllQuestions);
  }
  if (Object.keys(answers).length > questions.length) {
    throw invalidField('question_answers', messages.unknownQuestion);
  }
  // An empty record would count as the answer to questions that the brand adds later.
  if (questions.length > 0) await db.update(bookings).set({ answers }).where(hasId(bookingId));
}
