import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  checkLineCount,
  requireCurrency,
  requireDay,
  requireFigure,
  textOfFields,
  unreadableAt,
  type Movement,
  type Statement,
} from './statement';

type Values = Partial<Record<string, string>>;

const ENTITIES: Values = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

function readTransaction(values: Values, statement: Values, where: string): Movement {
  const {
    TRNAMT = '',
    DTPOSTED = '',
    FITID = '',
    NAME = '',
    EXTDNAME = NAME,
    MEMO = '',
    REFNUM = '',
  } = values;
  const currency = requireCurrency(values.CURSYM ?? statement.CURDEF ?? '', where);
  const amount = requireFigure(TRNAMT, currency, where);
  return {
    account: statement.ACCTID ?? '',
    id: FITID,
    date: requireDay(DTPOSTED, where),
    // Some banks leave the sign off a debit.
    amount: values.TRNTYPE === 'DEBIT' ? -Math.abs(amount) : amount,
    currency,
    sender: EXTDNAME,
    text: textOfFields([EXTDNAME], [MEMO], [REFNUM]),
    isReversal: false,
  };
}

/** Version 1 is SGML, whose values have no closing tags, so both versions are read as a run of tags. */
export async function readOfx(text: string): Promise<Statement> {
  if (!/<\/OFX>/i.test(text))
    throw unreadableAt('The file is cut short', 'it has no closing </OFX>.');
  const movements: Movement[] = [];
  const statement: Values = {};
  let transaction: Values | undefined;
  let [isOriginal, tags] = [false, 0];
  for (const [, name = '', data, plain = ''] of text.matchAll(
    /<(\/?[\w.]{1,40})>(?:\s{0,200}<!\[CDATA\[(.{0,2000}?)\]\]>|([^<]*))/gs,
  )) {
    if (++tags % 5000 === 0) await nextTurn();
    const tag = name.toUpperCase();
    const value = (
      data ?? plain.replace(/&(\w+);/g, (whole, entity: string) => ENTITIES[entity] ?? whole)
    ).trim();
    if (transaction && ['STMTTRN', '/STMTTRN', '/BANKTRANLIST'].includes(tag)) {
      movements.push(
        readTransaction(transaction, statement, `Transaction ${movements.length + 1}`),
      );
      checkLineCount(movements.length);
      transaction = undefined;
    }
    if (tag === 'STMTTRN') transaction = {};
    // That is what the sender sent. The amount is still in the account's currency.
    else if (tag.endsWith('ORIGCURRENCY')) isOriginal = !tag.startsWith('/');
    else if (!isOriginal && value) (transaction ?? statement)[tag] = value;
  }
  return { format: 'ofx', movements, warnings: [] };
}
