import { messages } from '@gangway/shared/contract';
import { Refusal } from '../http/refusal';
import type { Gateway } from './gateway';

export function cardsUnavailable(): Refusal {
  return new Refusal(400, 'CARDS_UNAVAILABLE', messages.cardsUnavailable);
}

export function requireGateway({ gateway }: { gateway: Gateway | undefined }): Gateway {
  if (!gateway) throw cardsUnavailable();
  return gateway;
}
