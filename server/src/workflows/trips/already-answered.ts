import { phrase } from '@gangway/shared/domain';
import { Refusal } from '../../foundation/http/refusal';

export function alreadyAnswered(): Refusal {
  const reason = phrase('You have already answered on another device, and those answers stand.');
  return new Refusal(409, 'ALREADY_ANSWERED', reason);
}
