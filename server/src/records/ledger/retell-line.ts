import { phrase, retell, t, type PaymentRecord } from '@gangway/shared/domain';

/** What stands before the description of the line that is undone: `Reversed: Refund: Deposit`. */
export const UNDOING = {
  refund: phrase('Refund'),
  failedRefund: phrase('Failed refund'),
  chargeback: phrase('Taken back by the card’s bank'),
  lateWin: phrase('Given back by the card’s bank'),
  reversal: phrase('Reversed'),
};

/** Lines with these methods are described by the server, and never by a clerk. */
const OWN_METHODS: string[] = [phrase('Card'), phrase('Voucher'), phrase('Opening balance')];

/** With those that the office offers. A method that came through the API stays as it is. */
const METHODS: string[] = [
  ...OWN_METHODS,
  phrase('Paid to the office'),
  phrase('Bank transfer'),
  phrase('Cash'),
  phrase('Cheque'),
  phrase('Other'),
];

/** What a transfer or the office's payment is called when nobody has described it. */
const UNDESCRIBED = /^Payment received( in [A-Z]{3})?$/;

function retellDescription(line: PaymentRecord, text: string): string {
  const label = Object.values(UNDOING).find((each) => text.startsWith(`${each}: `));
  if (label && line.kind !== 'payment') {
    return `${t(label)}: ${retellDescription(line, text.slice(`${label}: `.length))}`;
  }
  const isOwn =
    line.towards !== 'trip' || OWN_METHODS.includes(line.method) || UNDESCRIBED.test(text);
  return isOwn ? retell(text) : text;
}

/** A ledger line in the current language. What a clerk typed stays as it was typed. */
export function retellLine<Line extends PaymentRecord>(line: Line): Line {
  const { description, method } = line;
  return {
    ...line,
    description: retellDescription(line, description),
    method: METHODS.includes(method) ? t(method) : method,
  };
}
