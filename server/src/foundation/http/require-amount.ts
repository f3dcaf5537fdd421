import { readAmount } from '@gangway/shared/contract';
import type { Currency, MinorUnits } from '@gangway/shared/domain';
import { invalidField } from './refusal';

export function requireAmount(
  input: number | string,
  currency: Currency,
  field = 'amount',
): MinorUnits {
  const reading = readAmount(input, currency);
  if (!reading.ok) throw invalidField(field, reading.message);
  return reading.amount;
}
