import { messages } from '@gangway/shared/contract';
import { namesakesOf, type Passenger, type SeatHolder } from '@gangway/shared/domain';
import { invalidField } from '../../foundation/http/refusal';

type Named = Pick<Passenger, 'firstName' | 'lastName'>;

/** An empty first name is a slip, unless the caller says otherwise or the name is among `known`. */
export function requireName(
  field: string,
  given: Partial<Named> & { singleName?: boolean },
  known: readonly Named[],
): SeatHolder {
  const name = { firstName: given.firstName ?? '', lastName: given.lastName ?? '' };
  const isSingle = () => given.singleName || namesakesOf(name, known).some((one) => !one.firstName);
  if (!name.lastName || !(name.firstName || isSingle())) {
    throw invalidField(field, messages.fillGuestNames);
  }
  return name;
}
