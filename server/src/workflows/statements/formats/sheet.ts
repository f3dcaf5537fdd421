import { dateOrderAdvice, type StatementColumns } from '@gangway/shared/contract';
import { counted } from '@gangway/shared/domain';
import { inBatches } from '../../../foundation/batches';
import { hashSecret } from '../../../foundation/secrets';
import { noteAmount, readAmount, type AmountNotation } from '../../imports/cells/amounts';
import { DateColumn } from '../../imports/cells/dates';
import { Fault, quote, textOf } from '../../imports/cells/fault';
import type { Cell, SheetRow } from '../../imports/sheets/sheet';
import type { BankSheet } from './sheet-layout';
import {
  requireCurrency,
  textOfFields,
  unreadableAt,
  type Movement,
  type Statement,
} from './statement';

const MONEY_IN = /^(c|cr|crdt|credit|h|haben|bij|in|\+|gutschrift|eingang)$/i;
const MONEY_OUT = /^(d|dr|dbit|debit|s|soll|af|out|-|lastschrift|ausgang)$/i;
const NOT_BOOKED = /pending|vorgemerkt|reserved|reverted|declined|rejected|failed|cancel|pdng/i;
const BOOKED =
  /^(|booked|book|completed?|cleared|posted|settled|executed|(umsatz )?gebucht|ausgeführt)$/i;

/** Banks mark money going out as `-12`, `12-`, `(12)` or `12 DR`. */
function withoutSign(cell: Cell): { figure: Cell; sign: number } {
  if (typeof cell === 'number') return { figure: Math.abs(cell), sign: cell < 0 ? -1 : 1 };
  if (typeof cell !== 'string') return { figure: cell, sign: 1 };
  const round = cell.replace(/(\d[.,])\p{Pd}{1,2}$/u, (_, whole: string) => `${whole}00`);
  const isOut = /[\p{Pd}−(]|\d ?(DR|D|S)$/u.test(round);
  const figure = round.replace(/[\p{Pd}−+()]|(?<=\d) ?(DR|CR|[DCSH])$/gu, '').trim();
  return { figure, sign: isOut ? -1 : 1 };
}

export async function readBankSheet(
  { headings, headingsHash, rows, isText }: BankSheet,
  columns: StatementColumns,
  now: Date,
): Promise<Statement> {
  const [movements, skipped]: [Movement[], number[]] = [[], []];
  const dates = new DateColumn(columns.dateOrder, now);
  const notation: AmountNotation = { marks: new Set(), hasThreeDecimals: false };
  for (const { cells } of rows) {
    dates.note(cells[columns.date] ?? '');
    noteAmount(notation, withoutSign(cells[columns.amount] ?? '').figure);
  }

  function readRow({ number, cells }: SheetRow) {
    const text = (column: number | undefined) =>
      column === undefined ? '' : textOf(cells[column] ?? '');
    const refuse = (column: number, cause: string) =>
      unreadableAt(`Row ${number}, ${headings[column] ?? ''}`, cause);
    const { figure, sign } = withoutSign(cells[columns.amount] ?? '');
    if (figure === '' || text(columns.amount) === headings[columns.amount]) return;
    if (NOT_BOOKED.test(text(columns.date) + text(columns.status))) return;
    if (!/\d/.test(text(columns.date))) return void skipped.push(number);
    if (isText && cells.slice(headings.length).some((cell) => cell !== '')) {
      throw unreadableAt(
        `Row ${number}`,
        'it has more cells than there are headings, so its values may have slipped.',
      );
    }
    const code = typeof columns.currency === 'number' ? text(columns.currency) : columns.currency;
    const currency = requireCurrency(code, `Row ${number}`);
    const amount = readAmount(figure, currency, notation);
    if (amount instanceof Fault) throw refuse(columns.amount, amount.cause);
    const date = dates.read(cells[columns.date] ?? '', 'UTC');
    if (date instanceof Fault) {
      throw refuse(
        columns.date,
        date.cause
          .replace(dateOrderAdvice.missing, ' Say with the columns whether the day comes first.')
          .replace(/ \(--date-order \w+\)/, ''),
      );
    }
    const way = text(columns.direction);
    if (columns.direction !== undefined && !MONEY_IN.test(way) && !MONEY_OUT.test(way)) {
      throw refuse(
        columns.direction,
        `${quote(way)} does not say whether money came in or went out.`,
      );
    }
    movements.push({
      ...{ account: '', id: text(columns.id), date, currency, isReversal: false },
      amount: MONEY_OUT.test(way) ? -amount : sign * amount,
      sender: text(columns.sender),
      doubt: BOOKED.test(text(columns.status))
        ? undefined
        : `Its status is ${quote(text(columns.status))}.`,
      text: textOfFields(...columns.text.map((column) => [text(column)])),
    });
  }

  for await (const batch of inBatches(rows)) batch.forEach(readRow);
  const warning = `${counted(skipped.length, 'row')} with an amount and no date, such as a total, left out: ${skipped.slice(0, 10).join(', ')}.`;
  const { date, id, text, sender } = columns;
  return {
    // Other columns give other keys.
    format: `sheet ${hashSecret(JSON.stringify([headingsHash, date, id, text, sender])).slice(0, 8)}`,
    movements,
    warnings: skipped.length > 0 ? [warning] : [],
  };
}
