import { outboxPost } from '@gangway/shared/client';
import {
  answerQuestionsCall,
  answerSurveyCall,
  messages,
  type BodyOf,
} from '@gangway/shared/contract';
import { t, type OpeningStep } from '@gangway/shared/domain';
import { outbox, toast } from '@gangway/shared/platform';

const STEPS = {
  questions: {
    call: answerQuestionsCall,
    thanks: () => messages.questionsAnswered,
    refusal: () => t('Your welcome answers were not saved.'),
  },
  survey: {
    call: answerSurveyCall,
    thanks: () => messages.surveyAnswered,
    refusal: () => t('Your survey answers were not saved.'),
  },
};

/**
 * Never throws: answers that cannot be saved must not keep a guest from their booking. While they
 * wait in the outbox under the step's name, the shell does not ask that step again.
 */
export async function sendAnswers(
  step: OpeningStep,
  answers: BodyOf<(typeof STEPS)[OpeningStep]['call']>,
): Promise<void> {
  const { call, thanks, refusal } = STEPS[step];
  const post = {
    ...outboxPost(call, { ...answers, ifUnanswered: true }),
    refusal: refusal(),
  };
  const outcome = await outbox.send(`${step}:${answers.bookingId}`, post);
  if (outcome === 'sent') toast.success(thanks());
  if (outcome === 'kept') {
    toast.success(t('Your answers are kept on this device, and will be sent as soon as possible'));
  }
}
