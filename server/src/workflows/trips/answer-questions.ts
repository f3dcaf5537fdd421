import { messages } from '@gangway/shared/contract';
import { offersAnswer } from '@gangway/shared/domain';
import { eq, isNull, or } from 'drizzle-orm';
import type { GuestCaller } from '../../records/accounts/caller';
import { updateBooking } from '../../records/bookings/save-booking';
import { requireLedBooking } from '../../records/trips/find-bookings';
import { bookings } from '../../records/bookings/tables';
import type { Database } from '../../foundation/database/database';
import { invalidField } from '../../foundation/http/refusal';
import { alreadyAnswered } from './already-answered';

export async function answerQuestions(
  db: Database,
  guest: GuestCaller,
  { bookingId, ifUnanswered }: { bookingId: number; ifUnanswered?: boolean },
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
  if (questions.length === 0) return;

  const isFirstOrRepeat = or(isNull(bookings.answers), eq(bookings.answers, answers));
  const onlyIf = ifUnanswered ? isFirstOrRepeat : undefined;
  if (!(await updateBooking(db, bookingId, { answers }, onlyIf))) throw alreadyAnswered();
}
