import { setImmediate as nextTurn } from 'node:timers/promises';
import { limits } from '@gangway/shared/contract';
import type { Currency, PlainDate } from '@gangway/shared/domain';
import { quote } from '../../imports/cells/fault';
import {
  balanceWarning,
  checkLineCount,
  requireCurrency,
  requireDay,
  requireFigure,
  textOfFields,
  unreadableAt,
  type Movement,
  type Statement,
} from './statement';

interface Field {
  tag: string;
  lines: string[];
  where: string;
}

/** The format allows 65 characters, and no bank's longest comes near this. */
const MAX_LINE = 2000;

const BALANCE = /^([CD])\d{6}([A-Z]{3})([\d,.]+)/;
/** The value date, perhaps the day of booking, which way, perhaps a letter of the currency, the amount and the references. */
const MOVEMENT = /^(\d{2})(\d{4})(\d{4}| {4})?(R?[CD])[A-Z]?(\d[\d,.]*)(?:[A-Z].{3}(.*))?$/;
/** German banks' codes for a transfer or a debit that was sent back. */
const RETURN_CODES = /^(159|108|109|181|184)\?/;

async function readFields(text: string): Promise<Field[]> {
  const fields: Field[] = [];
  let [field, number, movements] = [undefined as Field | undefined, 0, 0];
  for (const [, whole = ''] of text.matchAll(/([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)) {
    const line = whole.slice(0, MAX_LINE);
    if (++number % 5000 === 0) await nextTurn();
    if (number > 20 * limits.statementLines) checkLineCount(number);
    // SWIFT's envelope may share a line with the first field.
    const [, tag, rest = ''] = /^(?:.*\{4:)?\s*:(\d{2}[A-Z]?|NS):(.*)$/s.exec(line) ?? [];
    if (tag === '61') checkLineCount(++movements);
    if (tag) fields.push((field = { tag, lines: [rest], where: `Line ${number}` }));
    else if (/^(-\s*$|-\}|\{\d:)/.test(line)) field = undefined;
    else field?.lines.push(line);
  }
  return fields;
}

function readBalance({ lines: [line = ''], where }: Field) {
  const [, way, code = '', digits = ''] = BALANCE.exec(line.trim()) ?? [];
  if (!way) throw unreadableAt(where, `${quote(line)} is not a balance.`);
  const currency = requireCurrency(code, where);
  return { currency, amount: (way === 'D' ? -1 : 1) * requireFigure(digits, currency, where) };
}

/** The day of booking has no year, and may be across New Year from the value date. */
function dayOf(year: string, valueDay: string, bookingDay: string, where: string): PlainDate {
  const months = parseInt(valueDay.slice(0, 2)) - parseInt(bookingDay.slice(0, 2));
  const shift = Math.abs(months) > 6 ? Math.sign(months) : 0;
  return requireDay(`${2000 + Number(year) + shift}${bookingDay}`, where);
}

/** German banks number the parts of field 86, and cut their words anywhere. */
function readDetails(lines: string[]) {
  const whole = lines.join('');
  if (!/^\d{3}\?\d{2}/.test(whole)) {
    const sender = /(?:\/NAME\/|\bNAAM: ?)([^/]+)/.exec(whole)?.[1] ?? '';
    return { sender, fields: [lines], isReturn: false };
  }
  const parts = [...whole.matchAll(/\?(\d{2})((?:(?!\?\d{2}).)*)/g)];
  const numbered = (numbers: RegExp) =>
    parts.filter(([, number = '']) => numbers.test(number)).map(([, , text = '']) => text);
  return {
    sender: numbered(/^3[23]/).join(''),
    fields: [numbered(/^(2\d|6[0-3])/), numbered(/^00/)],
    isReturn: RETURN_CODES.test(whole),
  };
}

function readMovement(
  { lines: [first = '', ...extra], where }: Field,
  details: string[],
  account: string,
  currency: Currency,
): Movement {
  const [, year = '', valueDay = '', bookingDay = '', way, digits = '', references = ''] =
    MOVEMENT.exec(first.trim()) ?? [];
  if (!way) throw unreadableAt(where, `${quote(first)} is not a movement.`);
  const { sender, fields, isReturn } = readDetails(details);
  const [payersOwn = ''] = references.split('//');
  return {
    ...{ account, currency, sender },
    id: references,
    date: dayOf(year, valueDay, bookingDay.trim() || valueDay, where),
    // RC takes back a credit, so it is money going out.
    amount: (way === 'C' || way === 'RD' ? 1 : -1) * requireFigure(digits, currency, where),
    text: textOfFields(
      ...fields,
      extra,
      /^(NONREF|EREF|NOTPROVIDED)\b/.test(payersOwn) ? [] : [payersOwn],
    ),
    isReversal: way.startsWith('R') || isReturn,
  };
}

/** SWIFT's MT940, with or without its envelope, and any number of statements. */
export async function readMt940(text: string): Promise<Statement> {
  const result: Statement = { format: 'mt940', movements: [], warnings: [] };
  const fields = await readFields(text);
  let account = '';
  let balance: ReturnType<typeof readBalance> | undefined;
  for (const [at, field] of fields.entries()) {
    if (at % 1000 === 0) await nextTurn();
    if (field.tag === '25') account = field.lines[0]?.trim() ?? '';
    else if (field.tag.startsWith('60')) balance = readBalance(field);
    else if (field.tag === '61') {
      if (!balance)
        throw unreadableAt(
          field.where,
          'no opening balance comes before it, so its currency is unknown.',
        );
      let end = at + 1;
      while (fields[end]?.tag === '86') end += 1;
      const details = fields.slice(at + 1, end).flatMap(({ lines }) => lines);
      const movement = readMovement(field, details, account, balance.currency);
      result.movements.push(movement);
      balance.amount += movement.amount;
    } else if (field.tag.startsWith('62') && balance) {
      const name = `the statement that ends at ${field.where.toLowerCase()}`;
      result.warnings.push(
        ...balanceWarning(name, balance.amount - readBalance(field).amount, balance.currency),
      );
      balance = undefined;
    }
  }
  // The last text may be cut in the middle of a reference, which would name another booking.
  if (balance)
    throw unreadableAt('The file is cut short', 'its last statement has no closing balance.');
  return result;
}
