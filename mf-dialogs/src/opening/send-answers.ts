import { messages } from '@gangway/shared/contract';
import type { OpeningStep } from '@gangway/shared/domain';
import { outbox, toast } from '@gangway/shared/platform';

const STEPS = {
  questions: {
    path: '/v1/guest/booking-answers',
    thanks: messages.questionsAnswered,
    refusal: 'Your welcome answers were not saved.',
  },
  survey: {
    path: '/v2/gv/survey',
    thanks: messages.surveyAnswered,
    refusal: 'Your survey answers were not saved.',
  },
};

/**
 * Never throws: answers that cannot be saved must not keep a guest from their booking. While they
 * wait in the outbox under the step's name, the shell does not ask that step again.
 */
export async function sendAnswers(
  step: OpeningStep,
  answers: { bookingId: number },
): Promise<void> {
  const { path, thanks, refusal } = STEPS[step];
  const body = { ...answers, ifUnanswered: true };
  const outcome = await outbox.send(`${step}:${answers.bookingId}`, { path, body, refusal });
  if (outcome === 'sent') toast.success(thanks);
  if (outcome === 'kept') {
    toast.success('Your answers are kept on this device, and will be sent as soon as possible');
  }
}
