import { inBatches } from '../../foundation/batches';
import { hashSecret } from '../../foundation/secrets';
import type { BankCredit } from '../../records/statements/tables';
import { tidy } from '../imports/sheets/sheet';
import type { Named } from './find-references';
import type { Movement, Statement } from './formats/statement';
import type { Credit } from './matching';

/** What banks write on money that has come back, where the format has no mark for it. */
const BANKS_WORDS =
  /\b(RETOURE|RETOURBOEKING|R(UE|Ü)CK(UEBERWEISUNG|ÜBERWEISUNG|LASTSCHRIFT|BUCHUNG))\b/i;
/** A guest may write these as well. */
const ANYONES_WORDS = /\b(RETURNED|REVERSAL|REVERSED|STORNO)\b/i;

export interface ReadCredit extends Credit, Pick<BankCredit, 'fileHash'>, Pick<Movement, 'doubt'> {
  isReturn: boolean;
  named: Named;
}

/** A line's end may or may not be a word's. */
const says = (words: RegExp, text: string) =>
  words.test(text) || words.test(text.replaceAll('\n', ''));

const isReturn = ({ isReversal, text }: Movement) => isReversal || says(BANKS_WORDS, text);

export function reversalsIn(movements: Movement[]): Movement[] {
  return movements.filter((movement) => movement.amount < 0 && isReturn(movement));
}

export async function readCredits(
  { format, movements }: Statement,
  fileHash: string,
  find: (text: string) => Named,
): Promise<ReadCredit[]> {
  const takenBack = new Set<string>();
  for await (const batch of inBatches(reversalsIn(movements))) {
    for (const { text, amount } of batch)
      for (const id of find(text).whole) takenBack.add(`${id} ${-amount}`);
  }
  // Banks' ids repeat or are missing, so equal transfers are told apart by their turn in the file.
  const turns = new Map<string, number>();
  const credits: ReadCredit[] = [];
  for await (const batch of inBatches(movements.filter(({ amount }) => amount > 0))) {
    for (const movement of batch) {
      const { account, id, date, amount, currency, text } = movement;
      const sender = tidy(movement.sender.slice(0, 140).toWellFormed());
      const facts = [
        format,
        account.slice(0, 100),
        id.slice(0, 100),
        date,
        amount,
        currency,
        sender,
        text,
      ];
      const likeness = hashSecret(facts.join('|').replace(/\s/g, ''));
      const turn = (turns.get(likeness) ?? 0) + 1;
      turns.set(likeness, turn);
      const named = find(text);
      const isTakenBack = named.whole.some((bookingId) => takenBack.has(`${bookingId} ${amount}`));
      credits.push({
        ...{
          key: `${likeness} ${turn}`,
          format,
          fileHash,
          date,
          amount,
          currency,
          sender,
          text,
          named,
        },
        isReturn: isReturn(movement),
        doubt: isTakenBack
          ? 'The bank took back a transfer like it.'
          : says(ANYONES_WORDS, text)
            ? 'It may be money coming back.'
            : movement.doubt,
      });
    }
  }
  return credits;
}
