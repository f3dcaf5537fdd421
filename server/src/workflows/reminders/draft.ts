import type { Booking } from '@gangway/shared/domain';
import type { FilledTemplate } from '../../foundation/mail/template';
import type { Fact } from '../mail/layout';
import type { User } from '../../records/accounts/tables';

export interface Occasion {
  trip: Booking;
  reader: User;
  now: Date;
}

export interface Draft extends FilledTemplate {
  facts: Fact[];
  page: { label: string; path: string };
}
