import type { CardError, FieldState, FieldType } from './messages';

interface FieldRule {
  length: number;
  placeholder: string;
  autocomplete: AutoFill;
  format: (digits: string) => string;
  incomplete: CardError;
  /** What is wrong with an entry of full length. */
  problem: (digits: string) => CardError | false;
}

const error = (code: string, message: string) => ({ type: 'validation_error', code, message });

function passesLuhn(digits: string): boolean {
  const values = [...digits].reverse().map((digit, index) => Number(digit) * (1 + (index % 2)));
  return values.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

export function readExpiry(digits: string): { month: number; year: number } {
  return { month: Number(digits.slice(0, 2)), year: 2000 + Number(digits.slice(2)) };
}

export const FIELD_RULES: Record<FieldType, FieldRule> = {
  cardNumber: {
    length: 16,
    placeholder: '1234 1234 1234 1234',
    autocomplete: 'cc-number',
    format: (digits) => digits.replace(/(\d{4})(?=\d)/g, '$1 '),
    incomplete: error('incomplete_number', 'Your card number is incomplete.'),
    problem: (digits) =>
      !passesLuhn(digits) && error('invalid_number', 'Your card number is invalid.'),
  },
  cardExpiry: {
    length: 4,
    placeholder: 'MM / YY',
    autocomplete: 'cc-exp',
    format: (digits) => digits.replace(/^(\d\d)(?=\d)/, '$1 / '),
    incomplete: error('incomplete_expiry', "Your card's expiry date is incomplete."),
    problem(digits) {
      const { month, year } = readExpiry(digits);
      if (month < 1 || month > 12) {
        return error('invalid_expiry_month', "Your card's expiry date is invalid.");
      }
      const hasExpired = new Date(year, month) <= new Date();
      return (
        hasExpired && error('invalid_expiry_year_past', "Your card's expiry date is in the past.")
      );
    },
  },
  cardCvc: {
    length: 3,
    placeholder: 'CVC',
    autocomplete: 'cc-csc',
    format: (digits) => digits,
    incomplete: error('incomplete_cvc', "Your card's security code is incomplete."),
    problem: () => false,
  },
};

export function digitsOf(type: FieldType, text: string): string {
  // `4/29` and `04/2029` both mean 0429.
  const entry =
    type === 'cardExpiry'
      ? text.replace(/^([2-9]|1(?=\D))/, '0$1').replace(/^(\d\d\D*)20(\d\d)$/, '$1$2')
      : text;
  return entry.replace(/\D/g, '').slice(0, FIELD_RULES[type].length);
}

/** An unfinished entry is an error only once the guest has left it. */
export function stateOf(type: FieldType, digits: string, hasLeft: boolean): FieldState {
  const { length, problem, incomplete } = FIELD_RULES[type];
  const isFull = digits.length === length;
  const found = isFull ? problem(digits) : hasLeft && digits !== '' && incomplete;
  return { empty: digits === '', complete: isFull && !found, error: found || undefined };
}
